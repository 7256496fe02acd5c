import { placeOfSeed } from '../../../src/engine/puzzleSeeds.ts';
import { cardName } from '../../../src/engine/tricks/card.ts';
import { dailyPuzzleOf } from '../../../src/table/puzzles/proven.ts';
import { solutionOfSeed } from '../../support/puzzles.ts';

/** Tries a move in an open puzzle, once it is the user's turn. */
export async function tryMove(page, move) {
  if (typeof move === 'string') {
    await page
      .locator('.hand.to-play')
      .getByRole('button', { name: cardName(move) })
      .dblclick();
    return;
  }
  await page.locator('.plate[aria-current="true"]').getByText('you', { exact: true }).waitFor();
  await page.locator(`.cards [aria-pressed][title="${move.card}"]`).click();
  await page.locator(`[data-cell="${move.row},${move.column}"]`).click();
}

/** Plays some of the user's moves in an open puzzle. */
export async function playMoves(page, moves) {
  for (const move of moves) {
    await tryMove(page, move);
    const held =
      typeof move === 'string' ? `.hand [data-face="${move}"]` : `.cards [title="${move.card}"]`;
    await page.locator(held).first().waitFor({ state: 'detached' });
  }
}

/** The solution of the daily puzzle that a page shows. */
export async function dailySolution(page) {
  await page.getByRole('region', { name: 'Puzzle' }).waitFor();
  const { series: day } = placeOfSeed(await page.locator('.seed b').textContent());
  const { game, seed } = dailyPuzzleOf(day);
  return solutionOfSeed(game, seed);
}

/** Solves the open daily puzzle by clicking, from its start or after some of the user's moves. */
export async function solveDailyPuzzle(page, movesMade = 0) {
  await playMoves(page, (await dailySolution(page)).moves.slice(movesMade));
  await page.locator('.status').getByText('Solved!').waitFor();
}
