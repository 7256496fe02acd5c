import assert from 'node:assert/strict';
import { readGameFile } from '../../../src/engine/gameFile.ts';

/** Reads a game file on a grid of three card cells, with a deck of some size. */
function read(lines, deckSize = 4) {
  const texts = {
    'grid.txt': '1 3\nCCC',
    'deck.txt': Array.from({ length: deckSize }, (_, index) => `Card${index} 1 2 3 4`).join('\n'),
  };
  const files = { read: async (name) => ({ name, text: { value: texts[name], problems: [] } }) };
  const text = ['grid=grid.txt', 'cards=deck.txt', ...lines].join('\n');
  return readGameFile(['three-trios'], text, { files, freshSeed: 'fresh' });
}

describe('A Three Trios file', () => {
  it('needs a deck of one card more than the grid has card cells', async () => {
    assert.deepEqual((await read([], 4)).problems, []);
    assert.match((await read([], 3)).problems[0].message, /has 3 cards, but the grid needs 4/);
  });

  it('is refused with both Same and Plus', async () => {
    const { value, problems } = await read(['same=true', 'plus=true']);
    assert.deepEqual([value, problems.map(({ line }) => line)], [undefined, [4]]);
  });

  for (const [written, type] of Object.entries({
    strategy1: 'greedy',
    strategy2: 'corners',
    strategy3: 'cautious',
    strategy4: 'expert',
    minimax: 'expert',
  })) {
    it(`reads ${written} as ${type}`, async () => {
      assert.equal((await read([`red=${written}`])).value.state.settings.red, type);
    });
  }
});
