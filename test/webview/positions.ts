import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { germanWhist } from '../../src/engine/german/game.ts';
import { ohHell } from '../../src/engine/ohHell/game.ts';
import { threeTrios } from '../../src/engine/trios/game.ts';
import { readDeck } from '../../src/engine/trios/textFiles.ts';
import { whist } from '../../src/engine/whist/game.ts';
import { playCard } from '../../src/engine/whist/rules.ts';
import { projectRoot } from '../support/cli.ts';
import { startDrawing } from '../support/german.ts';
import { startBidding } from '../support/ohHell.ts';
import { playedOn, startPairs } from '../support/pairs.ts';
import * as trios from '../support/trios.ts';
import { start } from '../support/whist.ts';

export const CLASSIC = ['CCC', 'CCC', 'CCC'];

/** A game of Whist after some first legal cards, with NPCs that then think for a long time. */
export function whistAfter(cards, settings = {}) {
  let state = start({ seed: '123456789', leader: 1, thinkingTime: 60_000, ...settings });
  for (let card = 0; card < cards; card++)
    state = playCard(state, whist.view(state, state.toPlay).legal[0]);
  return state;
}

/** The same for a rubber of Partnership Whist with honours. */
export function pairsAfter(cards, settings = {}) {
  const players = ['human', 'expert', 'expert', 'expert'];
  const rubber = { players, rubber: true, honours: true, dealer: 0, thinkingTime: 60_000 };
  return playedOn(startPairs({ seed: '123456789', ...rubber, ...settings }), cards);
}

/** The same for Three Trios. */
export function triosAfter(moves, grid, settings = {}) {
  const deck = readDeck(
    readFileSync(join(projectRoot, 'configs', 'decks', 'menagerie.txt'), 'utf8'),
    2,
  ).value;
  let state = trios.start(grid, deck, {
    seed: '123456789',
    shuffle: true,
    thinkingTime: 60_000,
    ...settings,
  });
  for (let move = 0; move < moves; move++)
    state = threeTrios.play(state, trios.legalMoves(state)[0]);
  return state;
}

/** A game after some moves, or until it ends. */
function after(game, state, moves) {
  for (let move = 0; move < moves && state.winner === null; move++) {
    const legal = game.legalMoves(state);
    state = game.play(state, legal[move % Math.min(3, legal.length)]);
  }
  return state;
}

/** Oh Hell for some players. The human deals first, and so bids last. */
export function ohHellAfter(count, moves, settings = {}) {
  const players = ['human', ...Array(count - 1).fill('smart')];
  const usual = { seed: '123456789', players, handSizes: [7, 6], dealer: 0, thinkingTime: 60_000 };
  return after(ohHell, startBidding({ ...usual, ...settings }), moves);
}

/** German Whist, in which the human leads first. */
export function germanAfter(moves, settings = {}) {
  const usual = { seed: '123456789', players: ['human', 'smart'], dealer: 1, thinkingTime: 60_000 };
  return after(germanWhist, startDrawing({ ...usual, ...settings }), moves);
}

/** A finished deal in which the human bid 0 with the two best trumps. */
export const UNDERBID = [0, 0, 1, 'AH', '2C', '4C', 'KH', '3C', '5C'].reduce(
  ohHell.play,
  startBidding({ players: ['human', 'smart', 'smart'], handSizes: [2, 1], thinkingTime: 60_000 }, [
    {
      dealer: 2,
      leader: 0,
      turnUp: '7H',
      trump: 'H',
      hands: [
        ['AH', 'KH'],
        ['3C', '2C'],
        ['5C', '4C'],
      ],
      bids: [],
    },
  ]),
);
