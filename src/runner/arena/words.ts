import type { GameId } from '../../engine/game.ts';
import { counted } from '../../engine/words.ts';
import type { ArenaReport } from './report.ts';
import { FEWEST_BLOCKS_FOR_A_VERDICT } from './tally.ts';

/** An arena's result as the terminal and the editor both put it. */
export interface ArenaWords {
  readonly summary: string;
  readonly headings: string[];
  readonly rows: string[][];
  readonly verdict: string;
}

const percent = (rate: number): string => `${(100 * rate).toFixed(1)}%`;

/** Puts a report into words. */
export function arenaWords(
  game: GameId,
  { games, seed, draws, entrants, difference, fixedCards }: ArenaReport,
): ArenaWords {
  const names = entrants.map(({ player }, index) => `${index + 1}. ${player}`);
  const [first = '', second = ''] = entrants.map(({ player }, index) => `${player} (${index + 1})`);
  // The gap is told from the side of whoever is ahead.
  const points = (rate: number): number => 100 * rate * (difference.winRate < 0 ? -1 : 1);
  const range = difference.interval
    .map(points)
    .sort((a, b) => a - b)
    .map((each) => each.toFixed(1))
    .join(' to ');
  const gap = `The gap in win rate is ${points(difference.winRate).toFixed(1)} points (95%: ${range}).`;
  const ranking = difference.winRate > 0 ? `${first} beats ${second}` : `${second} beats ${first}`;
  return {
    summary: `${counted(games, 'game')}${game === 'whist' ? '' : `, ${draws} drawn`}, seed ${seed}`,
    headings: [
      'Player',
      'Wins',
      'Win rate',
      '95% interval',
      game === 'whist' ? 'Tricks a deal' : 'Mean score',
      'ms a move',
      'Faults',
    ],
    rows: entrants.map(({ wins, winRate, interval, tricksPerDeal, msPerMove, faults }, index) => [
      names[index] ?? '',
      String(wins),
      percent(winRate),
      interval.map(percent).join(' to '),
      tricksPerDeal.toFixed(2),
      msPerMove.toFixed(msPerMove < 1 ? 3 : 1),
      String(faults),
    ]),
    verdict: fixedCards
      ? 'The settings fix the cards, so every block began alike and no verdict can be given.'
      : games < FEWEST_BLOCKS_FOR_A_VERDICT * entrants.length
        ? 'These are too few games to tell the players apart.'
        : difference.beyondChance
          ? `${ranking} beyond chance. ${gap}`
          : `${first} and ${second} do not differ beyond chance. ${gap}`,
  };
}
