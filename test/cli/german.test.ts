import assert from 'node:assert/strict';
import { germanWhist } from '../../src/engine/german/game.ts';
import { recordText } from '../../src/engine/play/record.ts';
import { PACK } from '../../src/engine/tricks/card.ts';
import { folderWith, run } from '../support/cli.ts';
import { drawnOn, startDrawing, tricksByMinimax } from '../support/german.ts';

const suit = (letter) => PACK.filter((card) => card.endsWith(letter));
const STOCK = ['AD', '2C', 'KD', '3C'];

/** Ann holds the spades and leads. Bob holds the hearts. */
const recordOf = (settings, plays = []) =>
  JSON.stringify({
    format: 1,
    game: 'german-whist',
    settings: { names: ['Ann', 'Bob'], ...settings },
    deals: [
      {
        dealer: 1,
        hands: [suit('S'), suit('H')],
        stock: [...new Set([...STOCK, ...suit('D'), ...suit('C')])],
        plays,
      },
    ],
  });

describe('German Whist in the terminal', () => {
  const whist = (args, record, typed = []) =>
    run('whist', [...args, 'a.json'], { cwd: folderWith({ 'a.json': record }), typed });

  for (const [when, settings, plays, typed, drawn] of [
    ['to its owner', { players: ['legal', 'human'] }, ['AS'], ['2H'], '2♣'],
    ['when hands are shown', { players: ['human', 'legal'], showHands: true }, [], ['AS'], '2♣'],
    ['not to the opponent', { players: ['human', 'legal'] }, [], ['AS'], 'a card'],
    [
      'not on a shared screen',
      { players: ['human', 'human'], showHands: true },
      [],
      ['AS', '2H'],
      'a card',
    ],
  ]) {
    it(`shows a face-down draw ${when}`, () => {
      const { stdout } = whist(['play'], recordOf(settings, plays), typed);
      assert.match(stdout, /Prize: A♦, on a stock of 26 cards/);
      assert.ok(stdout.includes(`Ann takes A♦. Bob draws ${drawn}. K♦ is turned up.`), stdout);
      assert.equal(stdout.includes('2♣'), drawn === '2♣');
    });
  }

  it('replays every draw', () => {
    assert.match(
      whist(['replay'], recordOf({}, ['AS', '2H'])).stdout,
      /Bob deals and turns up A♦\.[^]*1\. Ann A♠, Bob 2♥; won by Ann\. Ann takes A♦\. Bob draws 2♣\./,
    );
  });

  it('tells both stages of the bundled game, and its score', () => {
    const { status, stdout } = run('whist', ['german', '--players', 'legal,smart', '--seed', '1']);
    assert.equal(status, 0);
    assert.match(
      stdout,
      /The stock is gone[^]*The deal scores: Legal: \d+ · Smart: \d+\n\n\w+ wins the game/,
    );
  });

  it('solves a record once the stock is gone, and says so before', () => {
    const solve = (state) => whist(['solve', '--json'], recordText(germanWhist, { state }));
    assert.match(solve(drawnOn(startDrawing(), 25)).stderr, /starts once the stock is gone/);
    const ending = drawnOn(startDrawing(), 44);
    assert.deepEqual(solve(ending).json, { seat: ending.toPlay, values: tricksByMinimax(ending) });
  });

  it('counts the tricks that score in the arena', () => {
    const tricks = (allTricks) => {
      const args = `arena german --players legal,legal --games 4 --workers 1 --set allTricks=${allTricks} --json`;
      return run('whist', args.split(' ')).json.entrants.map((each) => each.tricksPerDeal);
    };
    assert.deepEqual([false, true].map(tricks), [
      [6.5, 6.5],
      [13, 13],
    ]);
  });
});
