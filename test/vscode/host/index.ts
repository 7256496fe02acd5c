import { appendFileSync, readdirSync } from 'node:fs';
import path from 'node:path';
import { format } from 'node:util';
import Mocha from 'mocha';
import TallyReporter from '../../../scripts/stages/TallyReporter.cjs';

/** Runs the test files bundled beside this one; VS Code calls it inside the extension host. */
export async function run(): Promise<void> {
  const { WHIST_GREP, WHIST_TRANSCRIPT_FILE } = process.env;
  if (WHIST_TRANSCRIPT_FILE) printReportTo(WHIST_TRANSCRIPT_FILE);

  const mocha = new Mocha({ ui: 'bdd', timeout: 60_000, slow: 5_000, reporter: TallyReporter });
  if (WHIST_GREP) mocha.grep(WHIST_GREP);
  for (const file of readdirSync(__dirname, { recursive: true, encoding: 'utf8' }).sort()) {
    if (file.endsWith('.test.cjs')) mocha.addFile(path.join(__dirname, file));
  }

  const failures = await new Promise<number>((resolve) => mocha.run(resolve)).catch((error) => {
    // A test file that throws while it loads would otherwise leave no trace.
    Mocha.reporters.Base.consoleLog('%s', error);
    throw error;
  });
  if (failures > 0) throw new Error(`Failed tests: ${failures}`);
}

/** An extension host's console leads to the editor's window, not to the terminal. */
function printReportTo(file: string): void {
  Mocha.reporters.Base.consoleLog = (...words: unknown[]) => {
    appendFileSync(file, `${format(...words)}\n`);
  };
}
