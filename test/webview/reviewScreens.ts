import { germanWhist } from '../../src/engine/german/game.ts';
import { ohHell } from '../../src/engine/ohHell/game.ts';
import { partnershipWhist } from '../../src/engine/partnership/game.ts';
import { threeTrios } from '../../src/engine/trios/game.ts';
import { whist } from '../../src/engine/whist/game.ts';
import { retryOf } from '../../src/store/playable.ts';
import * as trios from '../support/trios.ts';
import { position } from '../support/whist.ts';
import { tryMove } from '../vscode/workbench/puzzles.ts';
import { atTable, inReplay } from './page.ts';
import {
  CLASSIC,
  germanAfter,
  ohHellAfter,
  pairsAfter,
  triosAfter,
  UNDERBID,
  whistAfter,
} from './positions.ts';

const BLUNDER = ['9999', '2222', '1111']
  .map((card, column) => ({ card, row: 0, column }))
  .reduce(
    threeTrios.play,
    trios.start(
      ['CCC'],
      ['1111', '2222', '9999', '3333'].map((values) => trios.card(values)),
    ),
  );
const LEAD = whistAfter(0, { leader: 0 });

const withReview = async (page) => {
  await page.getByRole('button', { name: 'Review' }).click();
  await page.getByRole('button', { name: 'Retry' }).first().waitFor();
  await page.getByText('accuracy').waitFor();
  await page.locator('.mistakes .choose').first().click();
  await page.getByRole('group', { name: 'Likely play' }).first().waitFor();
};
/** A game that tries a mistake again. Its first legal move was the mistake, and its last is good. */
function retrying(game, state, moves) {
  const options = moves
    .map((move, place) => ({
      move,
      chance: 0.3 + 0.01 * place,
      value: place,
      isGood: place === moves.length - 1,
    }))
    .reverse();
  const [{ chance }] = options;
  const seat = game.seats(state).indexOf(game.seatToMove(state));
  const mistake = {
    move: game.moves(state).length,
    played: moves[0],
    chance,
    chanceLoss: chance - 0.3,
    options,
  };
  return atTable(game, state, {}, { retry: retryOf(seat, mistake) });
}

/** The screens of a review, and of a mistake that is tried again. */
export const REVIEW_SCREENS = {
  'whist in review': [
    inReplay(whist, position('..A2.32 32.2.3. 54..4.4 A6..5.5', 'AS AD 2H 4S', { leader: 3 })),
    withReview,
  ],
  'partnership on a likely line': [
    inReplay(partnershipWhist, pairsAfter(28)),
    async (page) => {
      await withReview(page);
      await page.locator('.line button').nth(1).click();
      await page.locator('.line [aria-pressed=true]').waitFor();
    },
  ],
  'whist at a retry': [retrying(whist, LEAD, whist.view(LEAD, 0).legal)],
  'oh hell in review, at a bid': [inReplay(ohHell, UNDERBID), withReview],
  'oh hell for seven in review': [inReplay(ohHell, ohHellAfter(7, 21)), withReview],
  'german whist in review': [inReplay(germanWhist, germanAfter(8)), withReview],
  'trios in review': [inReplay(threeTrios, BLUNDER), withReview],
  'trios in review on 3×3': [inReplay(threeTrios, triosAfter(9, CLASSIC)), withReview],
  'trios after a retry': [
    retrying(threeTrios, triosAfter(4, CLASSIC), trios.legalMoves(triosAfter(4, CLASSIC))),
    async (page) => {
      await tryMove(page, trios.legalMoves(triosAfter(4, CLASSIC))[7]);
      await page.getByRole('button', { name: 'Another try' }).waitFor();
    },
  ],
};
