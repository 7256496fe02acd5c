// Draws the diagrams of docs/design.md and prints it as docs/design.pdf.
import { readdirSync, readFileSync, writeFileSync } from 'node:fs';
import path from 'node:path';
import { launchBrowser } from './editor/browser.js';
import { projectFolder, temporaryFolder } from './system/folders.js';
import { findOnPath, run } from './system/processes.js';

const FEWEST_PAGES = 4;
const MOST_PAGES = 6;
const TITLE = 'Whist & Three Trios: design';
const FOOTER = `<div style="width: 100%; font: 8pt 'Liberation Sans', sans-serif; text-align: center">
  <span class="pageNumber"></span> of <span class="totalPages"></span></div>`;

const docsFolder = path.join(projectFolder, 'docs');
const diagramsFolder = path.join(docsFolder, 'diagrams');

/**
 * @param {string} name
 * @param {string} debianPackage
 */
function requiredProgram(name, debianPackage = name) {
  const program = findOnPath(name);
  if (program) return program;
  throw new Error(
    `The design report needs ${name} on the PATH. On Debian: apt-get install ${debianPackage}`,
  );
}

/** @param {string} plantuml */
async function drawDiagrams(plantuml) {
  const sources = readdirSync(diagramsFolder).filter((name) => name.endsWith('.puml'));
  const flags = ['-tsvg', '-nometadata', '-failfast2', '-charset', 'UTF-8'];
  await run(plantuml, [...flags, ...sources], { cwd: diagramsFolder });
  for (const source of sources) {
    const file = path.join(diagramsFolder, source.replace(/puml$/, 'svg'));
    // PlantUML names one font only, which a reader of the Markdown may not have.
    const svg = readFileSync(file, 'utf8')
      .replaceAll('"Liberation Sans"', '"Liberation Sans,Arial,sans-serif"')
      .replace(/<!--[^]*?-->/g, '');
    writeFileSync(file, `${svg}\n`);
  }
}

/** @param {string} pandoc */
async function reportHtml(pandoc) {
  const output = path.join(temporaryFolder(), 'design.html');
  const flags = [
    '--from=gfm+smart',
    '--self-contained',
    `--css=${path.join('diagrams', 'print.css')}`,
    `--metadata=pagetitle:${TITLE}`,
    '--metadata=lang:en-GB',
  ];
  await run(pandoc, [...flags, `--output=${output}`, 'design.md'], { cwd: docsFolder });
  return readFileSync(output, 'utf8');
}

/** @param {string} html */
async function printed(html) {
  const browser = await launchBrowser();
  try {
    const page = await browser.newPage();
    await page.setContent(html);
    // A link to another page of the manual leads nowhere from a PDF.
    await page
      .locator('a:not([href^="https:"], [href^="#"])')
      .evaluateAll((links) => links.forEach((link) => link.removeAttribute('href')));
    return await page.pdf({
      format: 'A4',
      margin: { top: '15mm', right: '18mm', bottom: '17mm', left: '18mm' },
      printBackground: true,
      displayHeaderFooter: true,
      headerTemplate: '<span></span>',
      footerTemplate: FOOTER,
    });
  } finally {
    await browser.close();
  }
}

try {
  const plantuml = requiredProgram('plantuml');
  const pandoc = requiredProgram('pandoc');
  // Without Graphviz, PlantUML draws an error message in place of each class diagram.
  requiredProgram('dot', 'graphviz');

  await drawDiagrams(plantuml);
  const pdf = await printed(await reportHtml(pandoc));
  const pages = pdf.toString('latin1').match(/\/Type \/Page\b/g)?.length ?? 0;
  if (pages < FEWEST_PAGES || pages > MOST_PAGES) {
    throw new Error(
      `The report must have ${FEWEST_PAGES} to ${MOST_PAGES} pages, but has ${pages}. The PDF was not written.`,
    );
  }
  const file = path.join(docsFolder, 'design.pdf');
  writeFileSync(file, pdf);
  console.log(`Wrote ${path.relative(projectFolder, file)}: ${pages} pages.`);
} catch (error) {
  console.error(error instanceof Error ? error.message : error);
  process.exitCode = 1;
}
