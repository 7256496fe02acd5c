import path from 'node:path';

/**
 * A change to the source that breaks one rule. Paths are relative to the project's folder.
 * @typedef {object} Break
 * @property {string} rule
 * @property {string} file
 * @property {string} text Occurs exactly once in the file.
 * @property {string} replacement
 * @property {string} test The test file that must catch it.
 */

/**
 * The breaks of a file under `src` that a file under `test` must catch.
 * @param {string} file
 * @param {string} test
 * @param {Record<string, [text: string, replacement: string]>} changeByRule
 * @returns {Break[]}
 */
export function breaksOf(file, test, changeByRule) {
  return Object.entries(changeByRule).map(([rule, [text, replacement]]) => ({
    rule,
    file: path.join('src', file),
    text,
    replacement,
    test: path.join('test', test),
  }));
}
