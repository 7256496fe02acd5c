import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { conventionAt } from '../../../src/engine/partnership/book/conventions.ts';
import { partnershipWhist as game } from '../../../src/engine/partnership/game.ts';
import { PartnershipKnowledge } from '../../../src/engine/partnership/player.ts';
import { CONVENTIONS } from '../../../src/engine/partnership/players/conventions.ts';
import { planFor } from '../../../src/engine/partnership/search/plan.ts';
import { readRecord } from '../../../src/engine/play/record.ts';
import { playGame } from '../../../src/engine/play/session.ts';
import { memoryThrough } from '../../../src/engine/tricks/hints.ts';
import { playersOf } from '../../../src/engine/play/game.ts';
import { atLevel } from '../../../src/store/ratings.ts';
import { counted } from '../../support/conventions.ts';
import { itWithCorpus } from '../../support/corpus.ts';
import { startPairs } from '../../support/pairs.ts';
import { seatedAt } from '../../support/partnershipSeat.ts';
import { playerWith } from '../../../src/engine/tricks/player.ts';
import { pick } from '../../../src/engine/play/random.ts';

const newMemory = (place) => new PartnershipKnowledge(place);

/** Plays any card that `expert` would consider, so no luck in the search can hide a fault. */
const anyContender = (place) =>
  playerWith(newMemory(place), (knowledge, random) => pick(planFor(knowledge).contenders, random));

async function tallyOf(create, deals) {
  const tally = {};
  const start = startPairs({ seed: 'conventions', deals, trump: ['S', 'H', 'D', 'C', null] });
  await playGame(game, start, { playerFor: () => counted(create, tally) });
  return tally;
}

describe('The conventions', () => {
  for (const [who, create] of [
    ['smart', game.npcs.smart],
    ['every card that expert considers', anyContender],
  ]) {
    it(`are all kept by ${who}`, async () => {
      const tally = await tallyOf(create, 60);
      for (const id of Object.keys(CONVENTIONS)) assert.deepEqual(tally[id].misses, [], id);
    });
  }

  it('are each seen to be broken by a player who knows none', async () => {
    const tally = await tallyOf(game.npcs.legal, 60);
    for (const id of Object.keys(CONVENTIONS)) assert.ok(tally[id].misses.length > 0, id);
  });

  it('are in the manual as the table words and ranks them', () => {
    const manual = readFileSync('docs/players.md', 'utf8').replaceAll(/\s+/g, ' ');
    const lines = Object.values(CONVENTIONS).map((line, rank) => `${rank + 1}. ${line}`);
    assert.ok(manual.includes(lines.join(' ').replaceAll('’', "'")));
  });

  it("are known to Home's partner, whatever the opponents' level", () => {
    const state = startPairs({ players: ['human', 'legal', 'legal', 'legal'] });
    const seatsAt = (level) => playersOf(game, atLevel({ game, state }, level).state);
    assert.deepEqual(seatsAt(1), ['human', 'level1', 'level3', 'level1']);
    assert.deepEqual(seatsAt(4), ['human', 'level4', 'level4', 'level4']);
  });

  const CALL = 'AH 2H 7H 4H  KH 6H 3H 8H';
  // Spades are trumps.
  for (const [title, id, cards, hand, plays] of [
    ['answer a call from four with the lowest', 'answerCall', '4S', 'K974.AK95.975.J4', CALL],
    ['answer it from three with the highest', 'answerCall', 'QS', 'Q74.AK95.9753.J4', CALL],
    ['return trumps before a lone card', 'returnTrumps', '5S', 'A5.KQJ42.97532.4', '2S 3S AS 4S'],
    ['open a trump from five, and no lone card', 'longTrumps', '2S', 'K8642.J842.976.4', ''],
    ['open a long suit', 'openingLead', '3D', '862.K74.Q9753.J4', ''],
    ["return partner's suit", 'returnSuit', '4H', '862.A4.Q975.J842', '2H 5H AH 3H'],
    ['begin a call', 'call', '7H', 'KJ862.Q73.975.J4', 'AH'],
    ['play second hand low', 'secondLow', '4H', '862.K94.Q9753.J4', '2H'],
    ['play third hand high over an honour', 'thirdHigh', 'KH', '862.K93.Q9753.J4', '2H JH'],
    ['allow a finesse', 'thirdHigh', 'AH QH', '862.AQ3.Q9753.J4', '2H 5H'],
  ]) {
    it(title, () => {
      const knowledge = seatedAt(newMemory, { hand, plays }).player;
      assert.equal(conventionAt(knowledge).id, id);
      assert.deepEqual(planFor(knowledge).contenders.toSorted(), cards.split(' '));
    });
  }

  for (const [title, foolish, hand, plays] of [
    ['draw trumps that only its partner can hold', /S$/, 'AKQ42.K74.97.J42', 'AS 5C 3S 3C'],
    ['let one opponent trump and the other discard', /H$/, '86.AKQ75.Q97.J42', 'AH 3C 2H 5C'],
    ['open a short suit with a bare queen', /QH/, 'A876.Q8.632.KQ72', 'KC 5C 8C 3C'],
    ['lead away from a winner', /4D/, 'J2.T54.AK54.9632', 'AD 2D 7D 3D'],
    ["let an opponent's winner go untrumped", /[^S]$/, 'AK972..J972.8753', 'AH'],
  ]) {
    it(`never let expert ${title}`, () => {
      for (const card of planFor(seatedAt(newMemory, { hand, plays }).player).contenders)
        assert.doesNotMatch(card, foolish);
    });
  }

  for (const [title, foolish, turnUp, hand, plays] of [
    ['lead low from two', '6H', '8C', 'KJ82.J6.A9654.87', '2D 4H QD AD 2S 5S QS AS 3S JS 6S 4S'],
    [
      'cash the ace of trumps from ace and queen',
      'AH',
      '7H',
      'JT.AQT2.AQJ.QJ54',
      '5S 2S TS AS 5D 3D KD AD JS 6S 7S KS 2D JD 7D 6D',
    ],
    [
      'open a suit low from king and queen',
      '5S',
      '7C',
      'KQ95.A98.K.AJT95',
      '2D 3D KD AD JH 2H 3H AH 5C 6C QC KC 5H 8H TH KH 3C 2C 9C 7C AC 4H 2S 4C JC 7H 3S 8C',
    ],
  ]) {
    it(`never let expert ${title}`, () => {
      const { contenders } = planFor(seatedAt(newMemory, { hand, plays, turnUp }).player);
      assert.ok(!contenders.includes(foolish));
    });
  }

  for (const [folder, name, right] of [
    ['partner', 'call', /S$/],
    ['partner', 'trump-return', /C$/],
    ['partner', 'opening-lead', /D$/],
    ['partner', 'ruff-and-discard', /H$/],
    ['partner', 'third-hand', /KS/],
    ['partner', 'top-of-three', /JD/],
    ['faults', 'last-winner', /TH/],
  ]) {
    itWithCorpus(`give the right card in ${name}`, (path) => {
      const record = JSON.parse(readFileSync(path(folder, `${name}.whist.json`), 'utf8'));
      const { state } = readRecord(game, record, '').value;
      const [, knowledge] = [...memoryThrough({ game, newMemory }, state, state.toPlay)].pop();
      // The first is the book's card. Where no convention binds, `expert` searches the rest.
      const { contenders } = planFor(knowledge);
      for (const card of folder === 'faults' ? contenders.slice(0, 1) : contenders)
        assert.match(card, right);
    });
  }
});
