import assert from 'node:assert/strict';
import { ohHellAdviser } from '../../src/engine/ohHell/definition.ts';
import { ohHell } from '../../src/engine/ohHell/game.ts';
import { startOhHell } from '../../src/engine/ohHell/rules.ts';
import { ohHellSettings } from '../../src/engine/ohHell/settings.ts';
import { pick, seededStream } from '../../src/engine/play/random.ts';
import { historyOf } from '../../src/engine/play/rules.ts';
import { isCard } from '../../src/engine/tricks/card.ts';
import { memoryThrough } from '../../src/engine/tricks/hints.ts';
import { fc } from './properties.ts';

export const startBidding = (settings = {}, deals?) =>
  startOhHell(ohHellSettings({ seed: 'test', ...settings }), deals);

/** A short game for some number of quick players. */
export const anyOhHellFor = (count) =>
  fc
    .record({
      seed: fc.string(),
      players: fc.array(fc.constantFrom('legal', 'smart'), { minLength: count, maxLength: count }),
      handSizes: fc.array(fc.integer({ min: 1, max: Math.floor(52 / count) }), {
        minLength: 1,
        maxLength: 2,
      }),
      trump: fc.constantFrom('turnUp', ['H', null]),
      hook: fc.boolean(),
      scoring: fc.constantFrom('tricks', 'exact', 'penalty'),
    })
    .map((settings) => startBidding(settings));

export const anyOhHell = fc.integer({ min: 3, max: 7 }).chain(anyOhHellFor);

/** Each state of a game in which `choose` makes every move, from the first to the last. */
export function statesOf(first, choose) {
  const states = [first];
  for (let state = first; state.winner === null;)
    states.push((state = ohHell.play(state, choose(state))));
  return states;
}

/** The same with moves at random. */
export function randomStatesOf(first) {
  const random = seededStream(first.settings.seed, 'moves');
  return statesOf(first, (state) => pick(ohHell.legalMoves(state), random));
}

/** What the seat to move knows. */
export const knowledgeAt = (state) =>
  [...memoryThrough(ohHellAdviser, state, state.toPlay)].at(-1)[1];

/** The move of a type of player in the seat to move. */
export function moveOf(type, state, seed = 'test') {
  const seat = state.toPlay;
  const player = ohHell.npcs[type]({ seat, rules: ohHell.rules(state) });
  for (const earlier of historyOf(ohHell, state))
    for (const event of ohHell.events(earlier, seat)) player.observe?.(event);
  return player.choose(ohHell.view(state, seat), seededStream(seed));
}

/**
 * A game after some moves, from hands such as `AS 2H | KS 3D | 4C 5C`. Seat 0 bids first, and hearts
 * are trumps. So many deals follow that the score does not yet matter.
 */
export function dealt(text, moves = '', { trump = 'H', ...settings } = {}) {
  const hands = text.split(' | ').map((hand) => hand.split(' '));
  const first = startBidding(
    { players: hands.map(() => 'legal'), handSizes: Array(7).fill(hands[0].length), ...settings },
    [{ dealer: hands.length - 1, leader: 0, turnUp: null, trump, hands, bids: [] }],
  );
  return (moves.match(/\S+/g) ?? []).reduce((state, word) => {
    const { move, refusal } = ohHell.judge(state, isCard(word) ? word : Number(word));
    assert.equal(refusal, undefined);
    return ohHell.play(state, move);
  }, first);
}

/** A finished game in which seat 0 misses its bid, and the three others tie for the lead. */
export const LOST_DRAW = dealt('AH | 2S | 3S | 4S', '0 0 0 0 AH 2S 3S 4S', {
  players: ['human', 'legal', 'legal', 'legal'],
  handSizes: [1],
});
