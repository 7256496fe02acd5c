import { refused } from '../../engine/files/problem.ts';
import { definitionOf } from '../../engine/games.ts';
import type { MoveValue } from '../../engine/play/hindsight.ts';
import { cardSymbol, type Card } from '../../engine/tricks/card.ts';
import type { TrickTypes } from '../../engine/tricks/game.ts';
import { isPastRecord } from '../../engine/tricks/state.ts';
import { counted } from '../../engine/words.ts';
import { openRecord, type Games } from '../files.ts';
import { accept } from '../program.ts';
import { inThread } from '../runtime.ts';
import { progressBar } from '../terminal.ts';
import { TRICK_GAMES } from './games.ts';
import { nameAt } from './wording.ts';

/** The trick games that have a solver. */
export const SOLVED_GAMES = TRICK_GAMES.filter(
  ({ id }) => definitionOf(id).hindsight,
) as readonly unknown[] as Games<TrickTypes>;

/** Prints what each legal card makes at the end of a record, with every hand in view. */
export async function solveInTerminal(file: string, isJson: boolean): Promise<void> {
  const { game, state } = await openRecord(SOLVED_GAMES, file);
  if (state.winner !== null) accept(refused('The game is over, so no card is left to play.'), file);
  if (isPastRecord(state)) accept(refused('The record has no deal with cards left to play.'), file);

  const seat = state.toPlay;
  // One card of a freak deal can take many seconds.
  const bar = progressBar('{bar} {percentage}% solved in {duration} s. Ctrl+C cancels.');
  bar.start(1, 0);
  const solved = await inThread(bar, (thread) =>
    thread.run('solve', { game: game.id, state }, (share) => bar.update(share)),
  );
  if (solved?.unsolved) accept(refused(solved.unsolved), file);
  const moves = (solved?.moves ?? []) as MoveValue<Card>[];
  if (isJson) {
    const values = Object.fromEntries(moves.map(({ move, value }) => [move, value]));
    console.log(JSON.stringify({ seat, values }));
    return;
  }
  console.log(
    `${nameAt(state, seat)} to play. With every hand in view, that ${game.sides ? 'side' : 'player'} takes from here:`,
  );
  for (const { move, value } of moves)
    console.log(`  ${cardSymbol(move).padStart(3)}  ${counted(value, 'trick')}`);
}
