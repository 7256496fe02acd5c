import { isSameMove, type Judgement } from '../../engine/play/judgement.ts';
import { historyOf } from '../../engine/play/rules.ts';
import { counted } from '../../engine/words.ts';
import type { DocumentPage } from '../../protocol/messages.ts';
import type { GameStore } from '../../store/store.ts';
import { presenterOf } from '../games/index.ts';
import { judgeRetry, taskOf, worstFirst } from '../replay/mistakes.ts';
import type { Exercise, Request } from './exercise.ts';

const RECENT_GAMES = 50;
const WORST_OF_A_GAME = 5;
/** How long a mistake that was got wrong waits, while there are others to set. */
const WAIT_MS = 10 * 60_000;

export const MISTAKES_TITLE = 'Learn from your mistakes';

type MistakeRequest = Extract<Request, { kind: 'mistake' }>;

interface DueMistake {
  readonly gameId: string;
  readonly judgement: Judgement;
  /** When it is next to be set, or `Infinity` once it has been learned. */
  readonly dueAt: number;
}

/** A mistake of the user's to try again, or else a page that says why there is none. */
export async function mistakeToLearn(
  { at, left }: MistakeRequest,
  store: GameStore,
): Promise<Exercise | DocumentPage> {
  const all = await recentMistakes(store);
  const isAt = (place: MistakeRequest['at'], { gameId, judgement }: DueMistake): boolean =>
    gameId === place?.gameId && judgement.move === place.move;
  const now = Date.now();
  const toLearn = all
    .filter(({ dueAt }) => dueAt < Infinity)
    .sort((one, other) => Math.max(now, one.dueAt) - Math.max(now, other.dueAt));
  const wanted = [
    ...all.filter((each) => isAt(at, each)),
    ...toLearn.filter((each) => !isAt(left, each)),
  ];
  for (const mistake of wanted) {
    const exercise = await exerciseOf(mistake, toLearn.length, store);
    if (exercise) return exercise;
  }
  if (toLearn.some((each) => isAt(left, each)))
    return notice('Only the mistake that you have just seen is left.', 'Try it again');
  const learned = all.length - toLearn.length;
  return notice(
    learned > 0
      ? `You have put right ${counted(learned, 'mistake')} from your recent games, and none is left.`
      : 'There are no mistakes to learn from yet.',
    'Look again',
  );
}

/** The worst mistakes of each recent game, and of those the worst first. */
async function recentMistakes({ reviews, puzzles }: GameStore): Promise<DueMistake[]> {
  const byGame = (await reviews.recent(RECENT_GAMES)).map(async ({ gameId, mistakes }) => {
    const dues = await puzzles.mistakesDueIn(gameId);
    return mistakes
      .toSorted(worstFirst)
      .slice(0, WORST_OF_A_GAME)
      .map((judgement) => {
        const due = dues[judgement.move] ?? 0;
        return { gameId, judgement, dueAt: due === 'learned' ? Infinity : due };
      });
  });
  return (await Promise.all(byGame))
    .flat()
    .sort((one, other) => worstFirst(one.judgement, other.judgement));
}

/** Undefined if the game has gone, or if the move has since been taken back. */
async function exerciseOf(
  { gameId, judgement }: DueMistake,
  toLearn: number,
  store: GameStore,
): Promise<Exercise | undefined> {
  const { move, played, best, reason } = judgement;
  const saved = (await store.load(gameId)).value;
  if (!saved || !isSameMove(played, saved.game.moves(saved.state)[move])) return undefined;
  const { game } = saved;
  const start = historyOf(game, saved.state)[move] as typeof saved.state;
  const nameOf = (each: unknown): string => presenterOf(game).nameMove(each);
  function objectionTo(tried: unknown): string | undefined {
    if (judgeRetry(presenterOf(game), judgement, tried).verdict === 'good') return undefined;
    return `${nameOf(tried)} is ${isSameMove(tried, played) ? 'what you played in the game' : 'a mistake too'}.`;
  }
  return {
    game,
    state: start,
    request: { kind: 'mistake', at: { gameId, move } },
    next: { kind: 'mistake', left: { gameId, move } },
    heading: `From your game of ${game.title}${toLearn > 0 ? ` · ${toLearn} to learn` : ''}`,
    goal: taskOf(presenterOf(game), played),
    hasOpenHands: game.setup.hasOpenHands === true,
    mark: (state) => Promise.resolve(state === start ? { best, objectionTo } : null),
    afterword(found) {
      const verdict = `${nameOf(found)} is better than ${nameOf(played)}.`;
      // The reason sets the old move against the best, and may be untrue of another good one.
      if (reason === null || !isSameMove(found, best)) return verdict;
      return `${verdict} The review said of ${nameOf(played)}: ${reason}`;
    },
    count: (result) =>
      store.puzzles.noteMistake(
        gameId,
        move,
        result === 'right' ? 'learned' : Date.now() + WAIT_MS,
      ),
    isGone: async () => !(await store.load(gameId)).value,
  };
}

function notice(news: string, action: string): DocumentPage {
  const advice =
    'Finish a game against the computer. It is then reviewed, which can take a minute, and its worst moves are set for you here.';
  return { title: MISTAKES_TITLE, paragraphs: [news, advice], tables: [], action };
}
