import { germanAdviser } from '../../src/engine/german/definition.ts';
import { germanWhist } from '../../src/engine/german/game.ts';
import { playCard, startGerman } from '../../src/engine/german/rules.ts';
import { germanSettings } from '../../src/engine/german/settings.ts';
import { pick, seededStream } from '../../src/engine/play/random.ts';
import { PACK } from '../../src/engine/tricks/card.ts';
import { memoryThrough } from '../../src/engine/tricks/hints.ts';
import { fc } from './properties.ts';

export const startDrawing = (settings = {}, deals?) =>
  startGerman(germanSettings({ seed: 'test', ...settings }), deals);

/** A short game of two quick players. */
export const anyGerman = fc
  .record({
    seed: fc.string(),
    players: fc.array(fc.constantFrom('legal', 'level1'), { minLength: 2, maxLength: 2 }),
    deals: fc.integer({ min: 1, max: 2 }),
    allTricks: fc.boolean(),
  })
  .map((settings) => startDrawing(settings));

export const cardsIn = (text) => text.split(' ').filter(Boolean);

/** A deal that seat 0 leads, after some cards. What is not given of the hands and the stock is filled in from the pack. */
export function drawingFrom({ hands: [first, second = ''], stock, plays = '', ...settings }) {
  const given = [first, second, stock].map(cardsIn);
  const rest = PACK.filter((card) => !given.flat().includes(card));
  const [own, other, pile] = given.map((cards, place) => [
    ...cards,
    ...rest.splice(0, (place < 2 ? 13 : 26) - cards.length),
  ]);
  const deal = { dealer: 1, leader: 0, trump: pile[0][1], hands: [own, other], stock: pile };
  return cardsIn(plays).reduce(playCard, startDrawing(settings, [deal]));
}

/** A game after some moves at random, or else at its end. */
export function drawnOn(start, moves = Infinity) {
  const random = seededStream(start.settings.seed, 'moves');
  let state = start;
  for (let move = 0; move < moves && state.winner === null; move++)
    state = playCard(state, pick(germanWhist.legalMoves(state), random));
  return state;
}

/** A first deal after a number of moves in some range. */
export const anyMoment = (min, max) =>
  fc.tuple(anyGerman, fc.integer({ min, max })).map(([start, moves]) => drawnOn(start, moves));

/** What the seat to move knows. */
export const knowledgeAt = (state) =>
  [...memoryThrough(germanAdviser, state, state.toPlay)].at(-1)[1];

/** For each legal card, the tricks that its seat takes from there, by trying every line under the plain rules. */
export function tricksByMinimax(start) {
  const seat = start.toPlay;
  const tricksAfter = (before, card) => {
    const state = playCard(before, card);
    const won = Number(state.step.trick?.winner === seat);
    if (state.winner !== null || state.step.startsDeal) return won;
    const values = germanWhist.legalMoves(state).map((next) => tricksAfter(state, next));
    return won + (state.toPlay === seat ? Math.max(...values) : Math.min(...values));
  };
  return Object.fromEntries(
    germanWhist.legalMoves(start).map((card) => [card, tricksAfter(start, card)]),
  );
}
