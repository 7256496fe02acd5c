import { copyFile } from 'node:fs/promises';
import { fileURLToPath } from 'node:url';
import { build } from 'esbuild';
import { writeBotTypes } from './scripts/botTypes.js';
import { ARTWORK, cardFacesPlugin } from './scripts/cardFaces.js';
import { writeNotices } from './scripts/notices.js';
import { sharedVscodePlugin } from './scripts/sharedVscode.js';
import { writeStorePage } from './scripts/storePage.js';
import { writeRecordSchemas } from './scripts/recordSchemas.js';
import { keepUpToDate } from './scripts/system/upToDate.js';
import { withoutNodePlugin } from './scripts/withoutNode.js';

const root = fileURLToPath(new URL('.', import.meta.url));
const shared = {
  absWorkingDir: root,
  outdir: 'dist',
  bundle: true,
  sourcemap: true,
  metafile: true,
  logLevel: 'warning',
};
const forNode = { ...shared, platform: 'node', target: 'node20', outExtension: { '.js': '.cjs' } };
const forBrowser = { ...shared, target: 'es2023', minify: true, sourcemap: false };

await keepUpToDate('build', ['dist', 'schemas'], buildAll);

async function buildAll() {
  const bundles = await Promise.all([
    build({
      ...forNode,
      entryPoints: { extension: 'src/extension/node.ts' },
      minify: true,
      plugins: [sharedVscodePlugin],
    }),
    build({
      ...forNode,
      entryPoints: {
        whist: 'src/cli/bin/whist.ts',
        'three-trios': 'src/cli/bin/threeTrios.ts',
        bot: 'src/workers/bot.ts',
        keeper: 'src/workers/keeper.ts',
      },
    }),
    build({ ...forNode, entryPoints: { worker: 'src/workers/node.ts' }, minify: true }),
    build({ ...forNode, entryPoints: ['src/workers/hooks.ts'], minify: true, sourcemap: false }),
    buildLibrary(),
    build({
      ...forBrowser,
      entryPoints: { 'web/extension': 'src/extension/web.ts' },
      format: 'cjs',
      outExtension: { '.js': '.cjs' },
      plugins: [sharedVscodePlugin, withoutNodePlugin],
    }),
    build({
      ...forBrowser,
      entryPoints: { 'web/worker': 'src/workers/web.ts' },
      plugins: [withoutNodePlugin],
    }),
    build({
      ...forBrowser,
      entryPoints: {
        'webview/page': 'src/webview/main.tsx',
        'webview/guest': 'src/webview/guest.ts',
      },
      loader: { '.svg': 'dataurl' },
      plugins: [cardFacesPlugin],
    }),
  ]);
  // In a browser, this package's entry must end in ".cjs". VS Code 1.114 loads the file of that name,
  // but 1.100 adds ".js" to it.
  const webEntry = `${root}dist/web/extension.cjs`;
  await copyFile(webEntry, `${webEntry}.js`);

  const bundled = bundles.flatMap(({ metafile }) => Object.keys(metafile.inputs));
  await writeNotices(root, [...bundled, `node_modules/${ARTWORK}`]);
  await writeStorePage(root);
  await writeRecordSchemas(root);
  await writeBotTypes(root);
}

/** An ES module whose code is inside a function, where Node.js runs the solver nearly twice as fast. */
async function buildLibrary() {
  const options = {
    ...shared,
    platform: 'node',
    entryPoints: ['src/library.ts'],
    loader: { '.txt': 'text' },
    sourcemap: false,
  };
  const { metafile } = await build({ ...options, format: 'esm', write: false });
  const names = metafile.outputs['dist/library.js'].exports.join(', ');
  return build({
    ...options,
    format: 'iife',
    // Names stay, since they show in a bot's stack traces.
    minifyWhitespace: true,
    minifySyntax: true,
    lineLimit: 120,
    globalName: 'library',
    footer: { js: `export const { ${names} } = library;` },
  });
}
