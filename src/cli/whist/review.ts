import { SingleBar } from 'cli-progress';
import { InvalidArgumentError } from 'commander';
import { wholeNumber } from '../../engine/files/values.ts';
import { costliestFirst } from '../../engine/ranking.ts';
import { cardSymbol } from '../../engine/whist/card.ts';
import { whist } from '../../engine/whist/game.ts';
import { orCompassPoint } from '../../engine/whist/keys.ts';
import { costOf, type WhistDecision } from '../../engine/whist/review.ts';
import type { Seat } from '../../engine/whist/seat.ts';
import { counted } from '../../engine/words.ts';
import { EngineWorker } from '../../runner/engineWorker.ts';
import { openRecord } from '../files.ts';
import { nameAt } from './narrator.ts';

/** Reads a flag's value as a seat: its number or its compass point. */
export function seatIn(text: string): number {
  const kind = orCompassPoint(wholeNumber(0, 3));
  const seat = kind.parse(text);
  if (seat === undefined) throw new InvalidArgumentError(`It must be ${kind.allowed}.`);
  return seat;
}

/** Values every card that a seat played in a record, and prints the costliest mistakes. */
export async function reviewInTerminal(file: string, seat: Seat, isJson: boolean): Promise<void> {
  const { state } = await openRecord(whist, file);
  const decisions: WhistDecision[] = [];
  const bar = new SingleBar({
    format: '{bar} {percentage}%',
    clearOnComplete: true,
    gracefulExit: false,
    linewrap: true,
  });
  const worker = new EngineWorker(__dirname);
  bar.start(whist.moves(state).length, 0);
  await worker
    .run('reviewWhist', { state, seat }, (decision) => {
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
  const placeOf = ({ deal, trick, played }: WhistDecision): string =>
    `  Deal ${deal + 1}, trick ${trick + 1}: ${cardSymbol(played)}`;
  for (const each of mistakes)
    console.log(`${placeOf(each)} cost ${costOf(each)}. ${cardSymbol(each.best)} was better.`);
  for (const each of decisions)
    if (each.offRule) console.log(`${placeOf(each)} failed to follow suit.`);
}
