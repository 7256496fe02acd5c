import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { readProperties } from '../../../src/engine/files/properties.ts';
import { itWithCorpus } from '../../support/corpus.ts';

const entriesOf = (text) => readProperties(text).map(({ line, key, value }) => [line, key, value]);

describe("Java's .properties syntax", () => {
  it('separates a key from its value by =, : or a blank', () => {
    assert.deepEqual(entriesOf('a=1\nb : 2\nc 3\nd\\ e=x=y\n[f]'), [
      [1, 'a', '1'],
      [2, 'b', '2'],
      [3, 'c', '3'],
      [4, 'd e', 'x=y'],
      [5, '[f]', ''],
    ]);
  });

  it('counts lines through comments, continuations and any line ends', () => {
    assert.deepEqual(entriesOf('\ufeff# one\r\n! two\ra=x\\\n   y\n\nb=\\u2660'), [
      [3, 'a', 'xy'],
      [6, 'b', '♠'],
    ]);
  });

  itWithCorpus('gives the entries that Java gives', (path) => {
    const cases = JSON.parse(readFileSync(path('java-syntax.json'), 'utf8'));
    assert.ok(cases.length > 0);
    for (const { name, text, entries } of cases) {
      const expected = Object.entries(entries).map(([key, value]) => [key, value.trim()]);
      const actual = readProperties(text).map(({ key, value }) => [key, value]);
      assert.deepEqual(new Map(actual), new Map(expected), name);
    }
  });
});
