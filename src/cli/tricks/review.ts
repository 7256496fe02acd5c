import { SingleBar } from 'cli-progress';
import { InvalidArgumentError } from 'commander';
import { wholeNumber } from '../../engine/files/values.ts';
import { costliestFirst } from '../../engine/ranking.ts';
import { cardSymbol } from '../../engine/tricks/card.ts';
import { orCompassPoint } from '../../engine/tricks/values.ts';
import { costOf, type CardDecision } from '../../engine/tricks/review.ts';
import type { Seat } from '../../engine/tricks/seat.ts';
import { counted } from '../../engine/words.ts';
import { TaskThread } from '../../runner/taskThread.ts';
import { openRecord } from '../files.ts';
import type { GameTasks } from '../../runner/gameTasks.ts';
import { PLATFORM } from '../runtime.ts';
import { TRICK_GAMES } from './games.ts';
import { nameAt } from './telling.ts';

/** Reads a flag's value as a seat: its number or its compass point. */
export function seatIn(text: string): number {
  const kind = orCompassPoint(wholeNumber(0, 3));
  const seat = kind.parse(text);
  if (seat === undefined) throw new InvalidArgumentError(`It must be ${kind.allowed}.`);
  return seat;
}

/** Values every card that a seat played in a record, and prints the costliest mistakes. */
export async function reviewInTerminal(file: string, seat: Seat, isJson: boolean): Promise<void> {
  const { game, state } = await openRecord(TRICK_GAMES, file);
  const decisions: CardDecision[] = [];
  const bar = new SingleBar({
    format: '{bar} {percentage}%',
    clearOnComplete: true,
    gracefulExit: false,
    linewrap: true,
  });
  const worker = new TaskThread<GameTasks>(PLATFORM);
  bar.start(game.moves(state).length, 0);
  await worker
    .run('review', { game: game.id, state, seat }, (told) => {
      const decision = told as CardDecision;
      decisions.push(decision);
      bar.update(decision.move);
    })
    .finally(() => {
      bar.stop();
      worker.stop();
    });
  if (isJson) {
    console.log(JSON.stringify({ decisions }));
    return;
  }

  const mistakes = decisions.filter(({ mistake }) => mistake).sort(costliestFirst);
  console.log(
    `${nameAt(state, seat)} (seat ${seat}): ${counted(decisions.length, 'card')} played, ${counted(mistakes.length, 'mistake')}.`,
  );
  const placeOf = ({ deal, trick, played }: CardDecision): string =>
    `  Deal ${deal + 1}, trick ${trick + 1}: ${cardSymbol(played)}`;
  for (const each of mistakes)
    console.log(`${placeOf(each)} cost ${costOf(each)}. ${cardSymbol(each.best)} was better.`);
  for (const each of decisions)
    if (each.offRule) console.log(`${placeOf(each)} failed to follow suit.`);
}
