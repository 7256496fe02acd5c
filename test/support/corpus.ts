import { readFileSync } from 'node:fs';
import { join } from 'node:path';

const corpus = process.env.WHIST_CORPUS;

/** Tests of files that other people made. They are skipped, and say so, without `WHIST_CORPUS`. */
export function itWithCorpus(title, test) {
  if (corpus) it(title, () => test((...path) => join(corpus, ...path)));
  else it.skip(`${title} (skipped: WHIST_CORPUS is not set)`);
}

/** The values of a file with one JSON value a line. */
export function jsonLines(file) {
  return readFileSync(file, 'utf8')
    .trim()
    .split('\n')
    .map((line) => JSON.parse(line));
}
