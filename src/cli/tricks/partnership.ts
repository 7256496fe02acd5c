import type { Command } from 'commander';
import { partnershipWhist, type PartnershipTypes } from '../../engine/partnership/game.ts';
import { meaningsIn } from '../../engine/partnership/meanings.ts';
import { pbnOf } from '../../engine/partnership/pbn/write.ts';
import { gamesWon, type PartnershipState } from '../../engine/partnership/rules.ts';
import { describeScore } from '../../engine/partnership/scoreText.ts';
import { isRubber } from '../../engine/partnership/settings.ts';
import { pairOf, tricksOfSides } from '../../engine/partnership/sides.ts';
import { nameOfSide } from '../../engine/play/game.ts';
import type { BySeat } from '../../engine/tricks/seat.ts';
import { afterLastMove } from '../../engine/tricks/state.ts';
import { printable } from '../../engine/words.ts';
import { openRecord } from '../files.ts';
import { describeDealing, type Told, type Wording } from './wording.ts';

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

/** Adds the command that only Partnership Whist has. */
function addPartnershipCommands(program: Command): void {
  program
    .command('export')
    .description('print a record as PBN')
    .argument('<record>', 'a .whist.json file of Partnership Whist')
    .action(async (file: string) => {
      const { state } = await openRecord([partnershipWhist], file);
      process.stdout.write(pbnOf(state));
    });
}
