import assert from 'node:assert/strict';
import { existsSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { TRIOS_BREAKS } from '../scripts/breaks/trios.js';
import { WHIST_BREAKS } from '../scripts/breaks/whist.js';
import { projectRoot } from './support/cli.ts';

const rulesWhere = (isStale) =>
  [...WHIST_BREAKS, ...TRIOS_BREAKS].filter(isStale).map(({ rule }) => rule);

describe('Each deliberate break of a rule', () => {
  it('replaces text that occurs exactly once in its file', () => {
    const count = ({ file, text }) =>
      readFileSync(join(projectRoot, file), 'utf8').split(text).length - 1;
    assert.deepEqual(
      rulesWhere((each) => count(each) !== 1),
      [],
    );
  });

  it('names a test file that exists', () => {
    assert.deepEqual(
      rulesWhere(({ test }) => !existsSync(join(projectRoot, test))),
      [],
    );
  });
});
