import glicko from 'glicko2-lite';
import { definitionOf } from '../engine/games.ts';
import { humanSeats } from '../engine/play/game.ts';
import { LEVELS } from '../engine/play/playerTypes.ts';
import { sideOf } from '../engine/play/rules.ts';
import { bestBy } from '../engine/ranking.ts';
import { gameIdOf } from './ids.ts';
import { ASSISTANCE, type Playable } from './playable.ts';
import { summaryOf, type Summary } from './save.ts';
import { countedGames, sideAt, type CountedGame } from './statistics.ts';
import type { Listed } from './store.ts';

// Glicko-2 holds a rating with a deviation, which says how unsure it is, and a volatility.
const FIRST_DEVIATION = 250;
const FIRST_VOLATILITY = 0.06;
const LEVELS_DEVIATION = 20;
const SETTLED_DEVIATION = 110;

/** How strong the human is at one game, on the scale of its levels. */
export interface Rating {
  readonly rating: number;
  /** Whether there have been too few games to trust it. */
  readonly isProvisional: boolean;
  /** The rating after each rated game, the oldest first. */
  readonly history: readonly { readonly id: string; readonly rating: number }[];
  /** How much the latest rated game changed it. */
  readonly change: number;
  /** The level that suits, from 1. */
  readonly level: number;
}

/** The rating from a game's unassisted results against the levels. It starts at the lowest level's. */
export function ratingIn(game: string, newestFirst: readonly CountedGame[]): Rating {
  const { levelRatings } = definitionOf(game);
  let now = { rating: levelRatings[0], rd: FIRST_DEVIATION, vol: FIRST_VOLATILITY };
  const history = [];
  const rated = newestFirst.filter((each) => each.game === game && isRated(each));
  for (const played of rated.toReversed()) {
    const ratingOf = (type: string): number => levelRatings[levelOf(type) - 1] ?? now.rating;
    const { opposition, share } = asOneResult(played, ratingOf);
    now = glicko(now.rating, now.rd, now.vol, [[opposition, LEVELS_DEVIATION, share]]);
    history.push({ id: played.id, rating: Math.round(now.rating) });
  }
  const rating = Math.round(now.rating);
  return {
    rating,
    isProvisional: now.rd > SETTLED_DEVIATION,
    history,
    change: rating - (history.at(-2)?.rating ?? levelRatings[0]),
    level: suitedLevel(
      levelRatings.indexOf(bestBy(levelRatings, (each) => -Math.abs(each - rating))) + 1,
      rated,
    ),
  };
}

/** The nearest level, but that levels are climbed one at a time, and a first win always earns the second. */
function suitedLevel(nearest: number, newestFirst: readonly Summary[]): number {
  const wins = newestFirst.filter(isWon);
  const highestBeaten = wins.reduce((most, win) => Math.max(most, ...levelsAgainst(win)), 0);
  const isFirstWin = wins.length === 1 && wins[0] === newestFirst[0];
  return Math.max(isFirstWin ? 2 : 1, Math.min(nearest, highestBeaten + 1));
}

/** What the end of a game means for its human. */
export interface RatingNews {
  /** What it did to the rating, or why it did nothing. */
  readonly text: string;
  /** The level of the next game, unless that keeps the players of this one. */
  readonly nextLevel: number | null;
}

/** The news of a finished game. Later games are left out, so it reads the same wherever and whenever it is shown. */
export async function ratingNewsOf(
  { gameId, playable }: { readonly gameId: string; readonly playable: Playable },
  saves: () => Promise<readonly Listed[]>,
): Promise<RatingNews> {
  const summary = summaryOf(playable);
  const reason = whyUnrated(summary);
  const unrated = reason && `Not rated: ${reason}.`;
  const isAgainstLevels = isRated({ ...summary, assisted: false });
  if (unrated && !isAgainstLevels) return { text: unrated, nextLevel: null };

  const games = countedGames(await saves());
  const earlier = games.slice(games.findIndex(({ id }) => gameIdOf(id) === gameId) + 1);
  const now = ratingIn(summary.game, [{ id: gameId, ...summary }, ...earlier]);
  const isFromFile = playable.origin.name !== undefined;
  return { text: unrated ?? changeText(now), nextLevel: isFromFile ? null : now.level };
}

function changeText({ rating, change, history }: Rating): string {
  if (history.length === 1) return `Your first rating is ${rating}.`;
  if (change === 0) return `Your rating stays at ${rating}.`;
  return `Your rating ${change > 0 ? 'rose' : 'fell'} by ${Math.abs(change)}, to ${rating}.`;
}

/** The same game with a level in every computer player's seat. */
export function atLevel(playable: Playable, level: number): Playable {
  const { game, state } = playable;
  const humans = humanSeats(game, state);
  const { lowestPartnerLevel = 1 } = definitionOf(game.id);
  const players = game.seats(state).map((seat) => {
    if (humans.includes(seat)) return 'human';
    const isPartner = sideOf(game, seat).some((each) => humans.includes(each));
    return `level${isPartner ? Math.max(level, lowestPartnerLevel) : level}`;
  });
  return { ...playable, state: game.setup.reseat(state, players) };
}

/** "1040 (+12)", with a question mark while it is provisional; or "no rating". */
export function ratingText({ rating, isProvisional, change, history }: Rating): string {
  if (history.length === 0) return 'no rating';
  return `${rating}${isProvisional ? '?' : ''} (${change < 0 ? '−' : '+'}${Math.abs(change)})`;
}

/** The rated games whose opponents were all of one level, by that level. */
export function resultsByLevel(
  games: readonly Summary[],
): { level: number; played: number; won: number }[] {
  const results = LEVELS.map((_, place) => ({ level: place + 1, played: 0, won: 0 }));
  for (const game of games.filter(isRated)) {
    const [level = 0, ...otherLevels] = new Set(levelsAgainst(game));
    const result = results[level - 1];
    if (!result || otherLevels.length > 0) continue;
    result.played++;
    result.won += Number(isWon(game));
  }
  return results.filter(({ played }) => played > 0);
}

/** Whether a game counts for the rating, or will if it is finished as it stands. */
export function isRated(summary: Summary): boolean {
  return whyUnrated(summary) === undefined;
}

function whyUnrated({ assisted, assistance, isHosted, seats }: Summary): string | undefined {
  if (assisted) return ASSISTANCE[assistance ?? 'unknown'];
  if (isHosted) return 'it was played with friends';
  const computers = seats.filter(({ type }) => type !== 'human');
  if (computers.length !== seats.length - 1) return 'only games of one person are';
  return computers.every(({ type }) => levelOf(type) > 0)
    ? undefined
    : 'only games against levels 1 to 5 are';
}

function isWon(game: Summary): boolean {
  return game.result === sideAt(game, humanPlaceIn(game));
}

function levelsAgainst(game: Summary): number[] {
  const own = sideAt(game, humanPlaceIn(game));
  return game.seats.flatMap(({ type }, place) =>
    sideAt(game, place) === own ? [] : levelOf(type),
  );
}

/** From 1, or 0 for a type of player that is no level. */
function levelOf(type: string): number {
  return type === 'expert' ? LEVELS.length : (LEVELS as readonly string[]).indexOf(type) + 1;
}

function humanPlaceIn({ seats }: Summary): number {
  return seats.findIndex(({ type }) => type === 'human');
}

/** A game as one result: the share of the other sides that the human beat, and how hard that was. */
function asOneResult(
  game: Summary,
  ratingOf: (type: string) => number,
): { opposition: number; share: number } {
  const human = humanPlaceIn(game);
  const own = sideAt(game, human);
  const standingAt = (place: number): number =>
    sideAt(game, place) === game.result ? Infinity : (game.seats[place]?.score ?? 0);
  const ours = { seats: 0, rating: 0, beaten: 0 };
  const theirs = { ...ours };
  game.seats.forEach(({ type }, place) => {
    const sums = sideAt(game, place) === own ? ours : theirs;
    sums.seats++;
    sums.rating += ratingOf(type);
    sums.beaten += (1 + Math.sign(standingAt(human) - standingAt(place))) / 2;
  });
  return {
    // A strong partner makes the same opponents easier to beat.
    opposition: theirs.rating / theirs.seats + ratingOf('human') - ours.rating / ours.seats,
    share: theirs.beaten / theirs.seats,
  };
}
