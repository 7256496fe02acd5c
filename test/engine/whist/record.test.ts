import assert from 'node:assert/strict';
import { makeRecord, readJson, readRecord } from '../../../src/engine/play/record.ts';
import { whist } from '../../../src/engine/whist/game.ts';
import { itWithCorpus, jsonLines } from '../../support/corpus.ts';
import { fc } from '../../support/properties.ts';
import { anySettings, playOut, statesOf } from '../../support/whist.ts';

const DEAL = {
  trump: 'H',
  leader: 0,
  hands: [
    ['AS', 'AH'],
    ['KS', '2H'],
    ['3S', '4D'],
    ['5S', '6C'],
  ],
  plays: ['AS', 'KS', '3S', '5S', 'AH', '2H', '4D', '6C'],
};
const read = (fields) =>
  readRecord(whist, { format: 1, game: 'whist', deals: [DEAL], ...fields }, 'fresh');

describe('A Whist record', () => {
  it('needs only its deals, and its scores are worked out again', () => {
    const { state } = read({ scores: [0, 9, 0, 0], winner: 1 }).value;
    assert.deepEqual(
      [state.scores, state.winner, state.settings.seed],
      [[2, 0, 0, 0], null, 'fresh'],
    );
  });

  it('can be cut at any move, and plays on as the whole game did', () =>
    fc.assert(
      fc.asyncProperty(anySettings(), fc.nat(), async (settings, moment) => {
        const states = await statesOf(settings);
        const text = JSON.stringify(makeRecord(whist, { state: states[moment % states.length] }));
        const resumed = await playOut(readRecord(whist, readJson(text).value, 'fresh').value.state);
        assert.deepEqual(makeRecord(whist, resumed), makeRecord(whist, { state: states.at(-1) }));
      }),
    ));

  const withPlays = (plays) => ({ deals: [{ ...DEAL, plays }] });
  const FAULTS = {
    'a card from another hand': [withPlays(['AS', '3S']), /^Deal 1, move 2: .*not in the hand/],
    'something that is no card': [withPlays([7]), /^Deal 1, move 1: .*not a card/],
    'an off-rule card under enforceRules': [
      { ...withPlays(['AS', '2H']), settings: { enforceRules: true } },
      /^Deal 1, move 2: .*follow suit/,
    ],
    'a move after the end': [
      { settings: { winningScore: 1 } },
      /^Deal 1, move 5: The game is over/,
    ],
    'too many moves': [withPlays([...DEAL.plays, '2S']), /^Deal 1, move 9: All the cards/],
    'a deal after an unfinished one': [
      { deals: [{ ...DEAL, plays: [] }, DEAL] },
      /^Deal 2: .*unfinished/,
    ],
    'a card dealt twice': [
      { deals: [{ ...DEAL, hands: [['AS'], ['AS'], ['2S'], ['3S']] }] },
      /ace of spades is dealt twice/,
    ],
    'hands of the wrong size': [
      { settings: { nbStartCards: 3 } },
      /2 cards, but nbStartCards is 3/,
    ],
    'a setting out of range': [
      { settings: { winningScore: 0 } },
      /^settings.winningScore: .*1 to 1000/,
    ],
    'no deals': [{ deals: undefined }, /^deals is missing/],
    'a newer format': [{ format: 2 }, /format 2.*Update/],
    'a format in quotes': [{ format: '1' }, /^format: .*number 1, with no quotes/],
    'a game that is no name': [{ game: 1 }, /^game: it must be "whist"/],
    'another game': [{ game: 'chess' }, /"chess", not of Whist/],
  };
  for (const [fault, [fields, message]] of Object.entries(FAULTS)) {
    it(`is refused for ${fault}`, () => {
      const { value, problems } = read(fields);
      assert.equal(value, undefined);
      assert.match(problems[0].message, message);
    });
  }

  it('names the line of a slip in its JSON', () => {
    assert.equal(readJson('{\n"format": 1,\n"game" "whist"}').problems[0].line, 3);
  });

  itWithCorpus('replays each real bridge deal to its published number of tricks', (path) => {
    const deals = jsonLines(path('deals', 'endplay.jsonl'));
    assert.ok(deals.length > 0);
    for (const deal of deals) {
      const { scores } = read({ deals: [deal], settings: { enforceRules: true } }).value.state;
      assert.equal(
        scores[deal.declarerSide[0]] + scores[deal.declarerSide[1]],
        deal.declarerTricks,
        deal.source,
      );
    }
  });
});
