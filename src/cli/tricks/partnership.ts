import type { Command } from 'commander';
import { refused } from '../../engine/files/problem.ts';
import { partnershipWhist, type PartnershipTypes } from '../../engine/partnership/game.ts';
import { meaningsIn } from '../../engine/partnership/meanings.ts';
import { pbnOf } from '../../engine/partnership/pbn/write.ts';
import { gamesWon, isPastRecord, type PartnershipState } from '../../engine/partnership/rules.ts';
import { describeScore } from '../../engine/partnership/scoreText.ts';
import { isRubber } from '../../engine/partnership/settings.ts';
import { pairOf, tricksOfSides } from '../../engine/partnership/sides.ts';
import { nameOfSide } from '../../engine/play/game.ts';
import type { MoveValue } from '../../engine/play/hindsight.ts';
import { cardSymbol, type Card } from '../../engine/tricks/card.ts';
import type { BySeat } from '../../engine/tricks/seat.ts';
import { afterLastMove } from '../../engine/tricks/state.ts';
import { counted, printable } from '../../engine/words.ts';
import { openRecord } from '../files.ts';
import { accept, isJson } from '../program.ts';
import { inThread } from '../runtime.ts';
import { progressBar } from '../terminal.ts';
import { describeDealing, nameAt, type Told, type Wording } from './wording.ts';

export const partnershipWording: Wording<PartnershipTypes> = {
  game: partnershipWhist,
  meanings: meaningsIn,
  addCommands: addPartnershipCommands,
  heading: (state) =>
    `Partnership Whist (${partnershipWhist.setup.describe(state)}): ${pairsIn(state).join(' against ')}`,
  dealing: describeDealing,
  standing: (state) => `Tricks: ${bothOf(state, tricksOfSides(afterLastMove(state).deal.tricks))}`,
  position: (state) =>
    `Score: ${bothOf(state, state.scores)}\nTricks: ${bothOf(state, tricksOfSides(state.deal.tricks))}`,
  scoring(state, dealNumber) {
    const result = state.results[dealNumber];
    return (
      result && `${describeScore(result, sidesIn(state))}\nScore: ${bothOf(state, result.scores)}`
    );
  },
  outcome(state) {
    const { winner, settings } = state;
    if (winner === null) return undefined;
    if (winner === 'draw') return 'The game is drawn.';
    const loser = winner === 0 ? 1 : 0;
    const games = gamesWon(state);
    const goesTo = `The ${isRubber(settings) ? 'rubber' : 'game'} goes to ${sidesIn(state, ['us', 'them'])[winner]}`;
    const by = (counts: BySeat<number>): string => `by ${counts[winner]} to ${counts[loser]}.`;
    if (!isRubber(settings)) return `${goesTo}, ${by(state.scores)}`;
    return games[0] === games[1]
      ? `${goesTo} on points, ${by(state.scores)}`
      : `${goesTo}, ${by(games)}`;
  },
  // The next game of a rubber has not been played until it has a card.
  totals: (state) => ({ scores: afterLastMove(state).scores, games: gamesWon(state) }),
};

/** What the sides are called: to one of the players, "We" and "They". */
function sidesIn(
  state: Told<PartnershipState>,
  [ours, theirs]: [string, string] = ['We', 'They'],
): [string, string] {
  if (state.viewer === undefined) return pairsIn(state);
  return pairOf(state.viewer) === 0 ? [ours, theirs] : [theirs, ours];
}

function pairsIn(state: PartnershipState): [string, string] {
  const nameOf = (side: 0 | 1): string =>
    printable(nameOfSide({ game: partnershipWhist, state }, side));
  return [nameOf(0), nameOf(1)];
}

function bothOf(state: PartnershipState, counts: BySeat<number>): string {
  const [first, second] = sidesIn(state);
  return `${first}: ${counts[0]} · ${second}: ${counts[1]}`;
}

const RECORD = 'a .whist.json file of Partnership Whist';

/** Adds the commands that only Partnership Whist has. */
function addPartnershipCommands(program: Command): void {
  program
    .command('solve')
    .description("value each legal card at a record's end, with every hand in view")
    .argument('<record>', RECORD)
    .action((file: string) => solveInTerminal(file, isJson(program)));

  program
    .command('export')
    .description('print a record as PBN')
    .argument('<record>', RECORD)
    .action(async (file: string) => {
      const { state } = await openRecord([partnershipWhist], file);
      process.stdout.write(pbnOf(state));
    });
}

/** Prints what each legal card makes at the end of a record, with every hand in view. */
async function solveInTerminal(file: string, isJson: boolean): Promise<void> {
  const { state } = await openRecord([partnershipWhist], file);
  if (state.winner !== null) accept(refused('The game is over, so no card is left to play.'), file);
  if (isPastRecord(state)) accept(refused('The record has no deal with cards left to play.'), file);

  const seat = state.toPlay;
  // One card of a freak deal can take many seconds.
  const bar = progressBar('{bar} {percentage}% solved in {duration} s. Ctrl+C cancels.');
  bar.start(1, 0);
  const solved = await inThread(bar, (thread) =>
    thread.run('solve', { game: partnershipWhist.id, state }, (share) => bar.update(share)),
  );
  const moves = (solved?.moves ?? []) as MoveValue<Card>[];
  if (isJson) {
    const values = Object.fromEntries(moves.map(({ move, value }) => [move, value]));
    console.log(JSON.stringify({ seat, values }));
    return;
  }
  console.log(
    `${nameAt(state, seat)} to play. With every hand in view, that side takes from here:`,
  );
  for (const { move, value } of moves)
    console.log(`  ${cardSymbol(move).padStart(3)}  ${counted(value, 'trick')}`);
}
