import { definitionOf } from '../engine/games.ts';
import type { DealComparison, Outlook, Swing } from '../engine/play/hindsight.ts';
import type { PlayerCall } from '../engine/play/player.ts';
import { makePuzzle, solveTurn, type Difficulty } from '../engine/play/puzzle.ts';
import type { GameSeat, GameState } from '../engine/play/rules.ts';
import { npcOfType } from '../engine/play/session.ts';
import { puzzleMakerOf } from '../engine/puzzleSeeds.ts';
import { servePlayer } from './remotePlayer.ts';

type State = GameState;
type Moment<More = unknown> = { readonly game: string; readonly state: State } & More;
type Tell<News> = (news: News) => void;

const ANALYSES = {
  makePuzzle: ({
    game,
    seed,
    difficulty,
  }: {
    game: string;
    seed: string;
    difficulty: Difficulty;
  }) => makePuzzle(definitionOf(game).game, puzzleMakerOf(game), seed, difficulty),
  /** Values every move at a turn of a puzzle. */
  solveTurn: ({ game, state }: Moment) => solveTurn(puzzleMakerOf(game), state),
  /** The game's advice for the seat to move. */
  advise: ({ game, state }: Moment) => definitionOf(game).advise?.(state),
  /** Tells each of a seat's decisions as soon as it has been valued. */
  review(input: Moment<{ seat: GameSeat; inAnyOrder?: boolean }>, tell: Tell<unknown>) {
    const { game, state, seat, inAnyOrder } = input;
    for (const decision of definitionOf(game).review(state, seat, inAnyOrder)) tell(decision);
  },
  /** A move, and the few that would probably follow it. */
  likelyLine: ({ game, state, move }: Moment<{ move: unknown }>) =>
    definitionOf(game).likelyLine(state, move),
  // These three do what the game's `Hindsight` does, if it has one.
  solve: ({ game, state }: Moment, tell: Tell<number>) =>
    definitionOf(game).hindsight?.solve(state, tell),
  swings({ game, state }: Moment, tell: Tell<Swing | Outlook>) {
    for (const swing of definitionOf(game).hindsight?.swings(state, tell) ?? []) tell(swing);
  },
  compare: (input: Moment<{ dealNumber: number }>, tell: Tell<DealComparison<State>>) =>
    definitionOf(input.game).hindsight?.compare?.(input.state, input.dealNumber, tell),
};

/** What a thread does for a table or a replay. */
export type GameTasks = typeof ANALYSES & {
  /** Passes a call to the NPC of a seat, which lives on in the thread between calls. */
  callNpc(input: { game: string; seat: GameSeat; type: string; call: PlayerCall }): unknown;
};

/** One thread's tasks. */
export function gameTasks(): GameTasks {
  const npcs = new Map<GameSeat, ReturnType<typeof servePlayer>>();
  return {
    ...ANALYSES,
    callNpc({ game, seat, type, call }) {
      if (call.place) npcs.set(seat, servePlayer(npcOfType(definitionOf(game).game, type)));
      return npcs.get(seat)?.(call);
    },
  };
}
