import { isLevel, levelName, stemOfBot } from '../../engine/play/playerTypes.ts';
import { capitalised, counted, whose } from '../../engine/words.ts';
import { timeOf } from '../../store/ids.ts';
import type { Playable } from '../../store/playable.ts';
import { ratingIn } from '../../store/ratings.ts';
import { isPlayedOut, type Summary } from '../../store/save.ts';
import { countedGames, detailsOf, resultOf, sideAt } from '../../store/statistics.ts';
import type { GameStore, Listed } from '../../store/store.ts';
import { presenterOf } from '../games/index.ts';
import { lessonsOf } from '../lessons/course.ts';

// What Home says of each game and of the latest saves.

/** Of unfinished games, and of finished ones. More would not be in sight in a small window. */
const MOST_SHOWN = 3;
/** Each save that is looked at is played through, so the search for those to show has an end. */
const MOST_LOOKED_AT = 30;
const MINUTES_IN = { year: 525_600, month: 43_200, day: 1440, hour: 60, minute: 1 } as const;

interface Words {
  readonly description: string;
  readonly tooltip: string;
}

export interface HomeSave extends Words {
  readonly id: string;
  readonly game: string;
  readonly label: string;
  readonly isOver: boolean;
}

export interface HomeGame extends Words {
  readonly id: string;
  /** Whether the user has neither learned its rules nor played it. */
  readonly isNew: boolean;
  readonly saves: readonly HomeSave[];
}

type Store = Pick<GameStore, 'list' | 'load' | 'puzzles'>;

/** Some games as they stand at a time. Games that were only watched are left out. */
export async function homeGames(
  store: Store,
  ids: readonly string[],
  now: number,
): Promise<HomeGame[]> {
  const [listed, stepsDone] = await Promise.all([store.list(), store.puzzles.stepsDone()]);
  const own = listed.filter(({ value }) => value?.seats.some(({ type }) => type === 'human'));
  const finished = own.filter(({ value }) => value && isPlayedOut(value));
  const unfinished = own.filter(({ value }) => value && !isPlayedOut(value));
  const [begun, ended] = await Promise.all([
    latestOf(store, unfinished, MOST_SHOWN, now),
    latestOf(store, finished, MOST_SHOWN, now),
  ]);
  const games = countedGames(finished);
  const rows = ids.map(async (id) => {
    const { rating, level, history, isProvisional } = ratingIn(id, games);
    const saves = [...begun, ...ended].filter(({ game }) => game === id);
    // Other games do not push out the last one that is in play. It takes the room of "Learn the rules".
    if (!begun.some(({ game }) => game === id)) {
      const older = unfinished.filter(({ value }) => value?.game === id);
      saves.unshift(...(await latestOf(store, older, 1, now)));
    }
    const isPlayed = saves.length > 0 || finished.some(({ value }) => value?.game === id);
    const isLearned = lessonsOf(id)[0]?.steps.every((step) => stepsDone.has(step.id));
    const basis = `Your rating is ${rating}, from ${counted(history.length, 'rated game')}.`;
    return {
      id,
      saves,
      isNew: !isPlayed && !isLearned,
      description: `level ${level} · ${history.length > 0 ? `rating ${rating}` : 'no rating'}`,
      tooltip: [
        `Play against level ${level} of 5.`,
        ...(history.length > 0 ? [basis] : []),
        ...(isProvisional ? ['It takes about ten games for a rating to settle.'] : []),
      ].join(' '),
    };
  });
  return Promise.all(rows);
}

/** The first of some saves in which anyone has moved. */
async function latestOf(
  store: Store,
  listed: readonly Listed[],
  most: number,
  now: number,
): Promise<HomeSave[]> {
  const saves = [];
  for (const { id, value: summary } of listed.slice(0, MOST_LOOKED_AT)) {
    const { value: playable } = await store.load(id);
    if (summary && playable && playable.game.moves(playable.state).length > 0)
      saves.push(describeSave(id, summary, playable, now));
    if (saves.length === most) break;
  }
  return saves;
}

function describeSave(id: string, summary: Summary, playable: Playable, now: number): HomeSave {
  const { game, state, fromMove, retry } = playable;
  const isOver = isPlayedOut(summary);
  const when = ago(now - timeOf(id, summary));
  const humans = summary.seats.flatMap(({ type }, place) => (type === 'human' ? place : []));
  const marks = [
    ...(retry || fromMove !== undefined ? ['retry'] : []),
    ...(game.setup.isVariant?.(state) ? ['variant'] : []),
  ];
  const company = companyOf(summary, humans);
  return {
    id,
    isOver,
    game: game.id,
    label:
      summary.result === 'unfinished' ? turnOf(summary, humans, playable) : endOf(summary, humans),
    description: [company, when, ...marks].join(' · '),
    tooltip: [
      `${summary.name ?? game.title}: ${game.setup.describe(state)}`,
      `${isOver ? 'Played' : 'Begun'} ${when}, ${company}`,
      ...detailsOf(summary),
      isOver ? 'Click to review it.' : 'Click to play on.',
    ].join('\n'),
  };
}

function turnOf(
  summary: Summary,
  [human = 0, ...others]: number[],
  { game, state }: Playable,
): string {
  const toMove = game.seats(state).findIndex((seat) => seat === game.seatToMove(state));
  // No computer player moves until Next deal is pressed.
  if (![human, ...others].includes(toMove) && presenterOf(game).waitsForHumans?.(state))
    return 'Between deals';
  if (others.length > 0) return `${whose(summary.seats[toMove]?.name ?? '')} turn`;
  if (toMove === human) return 'Your turn';
  return sideAt(summary, toMove) === sideAt(summary, human) ? "Partner's turn" : 'Their turn';
}

/** "Won" or "Lost" where the humans are on one side, with the score where there are two sides. */
function endOf(summary: Summary, humans: number[]): string {
  const { result, seats } = summary;
  const [own = 0, ...rivals] = new Set(humans.map((place) => sideAt(summary, place)));
  const isBehind = seats.some(({ score }) => score > (seats[own]?.score ?? 0));
  if (result === 'draw' && rivals.length === 0 && isBehind) return 'Lost';
  if (typeof result !== 'number' || rivals.length > 0) return capitalised(resultOf(summary));
  const others = seats.filter((_, place) => sideAt(summary, place) === place && place !== own);
  const score = others.length === 1 ? ` ${seats[own]?.score}–${others[0]?.score}` : '';
  return `${result === own ? 'Won' : 'Lost'}${score}`;
}

/** "vs level 2", or the people's names where there are several. */
function companyOf(summary: Summary, humans: number[]): string {
  const { seats } = summary;
  if (humans.length > 1) return humans.map((place) => seats[place]?.name).join(', ');
  const opponents = seats
    .filter((_, place) => sideAt(summary, place) !== sideAt(summary, humans[0] ?? 0))
    .map(({ type }) => (isLevel(type) ? levelName(type).toLowerCase() : stemOfBot(type)));
  return `vs ${[...new Set(opponents)].join(', ')}`;
}

/** "5m ago". */
function ago(milliseconds: number): string {
  const minutes = milliseconds / 60_000;
  const units = Object.keys(MINUTES_IN) as (keyof typeof MINUTES_IN)[];
  const unit = units.find((each) => minutes >= MINUTES_IN[each]);
  const format = new Intl.RelativeTimeFormat('en', { style: 'narrow' });
  return unit ? format.format(-Math.floor(minutes / MINUTES_IN[unit]), unit) : 'just now';
}
