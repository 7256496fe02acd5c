import { tournamentWords } from '../../arena/tournament/reportText.ts';
import type { FoundGame } from '../../arena/tournament/results.ts';
import type { TournamentResult } from '../../arena/tournament/tournament.ts';
import type { GameInPlay } from '../../engine/play/game.ts';
import { sidesOf } from '../../engine/play/rules.ts';
import { speltCount } from '../../engine/words.ts';
import type { TournamentPage } from '../../protocol/arena.ts';

/** A wider table could not be read. The list of games gives any two entrants' score instead. */
const MOST_HEAD_TO_HEAD = 30;
const PLACES = ['tied', 'second', 'third', 'fourth', 'fifth', 'sixth', 'seventh'];

/** The page of a tournament's result. */
export function pageOf(title: string, { report, points }: TournamentResult): TournamentPage {
  const { summary, remarks, headings, rows, troubles } = tournamentWords(report);
  return {
    title,
    summary,
    isUnfinished: report.cancelled === true,
    remarks,
    headings,
    entrants: report.entrants.map(({ rating, interval }, rank) => ({
      rating,
      interval,
      cells: rows[rank] ?? [],
    })),
    headToHead:
      points.length > MOST_HEAD_TO_HEAD
        ? null
        : points.map((row, rank) => row.map((_, other) => scoreBetween(points, rank, other))),
    troubles,
  };
}

/** Two entrants' points against each other, such as "12½–7½", or nothing if they have not met. */
export function scoreBetween(
  points: TournamentResult['points'],
  one: number,
  other: number,
): string {
  const both = [points[one]?.[other] ?? 0, points[other]?.[one] ?? 0];
  return both.some(Boolean)
    ? both.map((each) => String(each).replace(/(^0)?\.5$/, '½')).join('–')
    : '';
}

/** A line of the list of games. */
export function describeGame(
  { game, state }: GameInPlay,
  { deal, seat, place, hasWon, hasFaulted, opponents }: FoundGame,
): string {
  const sideCount = sidesOf(game, state).length;
  const fillers = sideCount - 1 - opponents.length;
  const company = fillers > 0 ? ` and ${speltCount(fillers, 'built-in player')}` : '';
  const placing = sideCount === 2 && place > 0 ? 'lost' : PLACES[place];
  const outcome = hasFaulted ? 'faulted' : hasWon ? 'won' : placing;
  return `Deal ${deal + 1}, in seat ${game.seats(state)[seat]}, against ${opponents.join(', ')}${company}: ${outcome}`;
}
