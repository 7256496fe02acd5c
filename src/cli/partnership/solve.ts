import { refused } from '../../engine/files/problem.ts';
import { partnershipWhist } from '../../engine/partnership/game.ts';
import { openPositionOf } from '../../engine/partnership/hindsight.ts';
import { isPastRecord } from '../../engine/partnership/rules.ts';
import { cardSymbol, type Card } from '../../engine/tricks/card.ts';
import { solveDeal } from '../../engine/tricks/solver/solve.ts';
import { counted } from '../../engine/words.ts';
import { openRecord } from '../files.ts';
import { accept } from '../program.ts';
import { nameAt } from '../tricks/telling.ts';

/** Prints what each legal card makes at the end of a record, with every hand in view. */
export async function solveInTerminal(file: string, isJson: boolean): Promise<void> {
  const { state } = await openRecord([partnershipWhist], file);
  if (state.winner !== null) accept(refused('The game is over, so no card is left to play.'), file);
  if (isPastRecord(state)) accept(refused('The record has no deal with cards left to play.'), file);

  const seat = state.toPlay;
  const values = solveDeal(openPositionOf(state));
  if (isJson) {
    console.log(JSON.stringify({ seat, values }));
    return;
  }
  console.log(
    `${nameAt(state, seat)} to play. With every hand in view, that side takes from here:`,
  );
  for (const [card, tricks] of Object.entries(values).sort(([, a], [, b]) => b - a))
    console.log(`  ${cardSymbol(card as Card).padStart(3)}  ${counted(tricks, 'trick')}`);
}
