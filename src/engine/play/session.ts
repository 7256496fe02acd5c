import { messageOf } from '../words.ts';
import type { Game, Match, PlayerMaker } from './game.ts';
import { LONGEST_NOTE, type NotedMove, type Random } from './player.ts';
import { isBot } from './playerTypes.ts';
import { moveStreams } from './random.ts';
import type { GameTypes } from './rules.ts';

/** What the turn loop needs from the panel, the terminal or the benchmark that runs it. */
export interface Session<T extends GameTypes> {
  playerFor(seat: T['seat']): PlayerMaker<T>;
  /** Is told of each new move. The game waits for a promise that it returns. */
  onMove?(state: T['state'], note?: string): void | Promise<void>;
  /** Is told of each new move that the rules forbid but the settings let pass. */
  onRevoke?(seat: T['seat']): void;
  /** Once aborted, the game makes no further move. */
  readonly signal?: { readonly aborted: boolean };
}

interface Seated<T extends GameTypes> {
  readonly seat: T['seat'];
  readonly player: ReturnType<PlayerMaker<T>>;
  readonly streamFor: (moveNumber: number) => Random;
}

/**
 * The one turn loop: plays on from `from` until the game ends, a player fails or the session is
 * aborted. The players are new, and first hear every event that led to `from`. The notes
 * are those of the new moves.
 */
export async function playGame<T extends GameTypes>(
  game: Game<T>,
  from: T['state'],
  session: Session<T>,
): Promise<Match<T>> {
  const earlierMoves = game.moves(from);
  let state = game.rewind(from);
  const seats = game.seats(state);
  const seated = seats.map((seat): Seated<T> => ({
    seat,
    player: failingOnItsTurn<T>(() => session.playerFor(seat)({ seat, rules: game.rules(state) })),
    streamFor: moveStreams(state.settings.seed, seat),
  }));
  const listeners = seated.filter(({ player }) => player.observe !== undefined);
  const tellEveryone = (): void => {
    for (const { seat, player } of listeners) {
      for (const event of game.events(state, seat)) player.observe?.(event);
    }
  };
  const advance = (move: T['move']): void => {
    state = game.play(state, move);
    tellEveryone();
  };
  const isAborted = (): boolean => session.signal?.aborted === true;
  let notes: Record<number, string> | undefined;
  const match = (): Match<T> => ({ state, ...(notes && { notes }) });
  const stop = (seat: T['seat'], cause: string): Match<T> => {
    const { name } = game.occupant(state, seat);
    const reason = `${name} (seat ${seat}) ${cause}`;
    return { ...match(), stopped: { reason, seat } };
  };

  tellEveryone();
  earlierMoves.forEach(advance);

  for (let moveNumber = earlierMoves.length; ; moveNumber++) {
    const seat = game.seatToMove(state);
    if (seat === null || isAborted()) return match();
    const { player, streamFor } = seated[seats.indexOf(seat)] as Seated<T>;

    let answer: unknown;
    try {
      answer = player.choose(game.view(state, seat), streamFor(moveNumber));
      // Awaiting a plain answer would cost more than most NPCs take to choose it.
      if (isPromise(answer)) answer = await answer;
    } catch (error) {
      const turn = [`move ${moveNumber + 1}`, game.unusualTurn?.(state) ?? []].flat().join(', ');
      if (!isAborted()) return stop(seat, `failed at ${turn}: ${messageOf(error)}`);
    }
    if (isAborted()) return match();

    const { move, note } = notedMoveIn(answer);
    const ruling = game.judge(state, move);
    if ('refusal' in ruling) {
      const { type } = game.occupant(state, seat);
      const answered = isBot(type)
        ? `: ${type} returned ${JSON.stringify(move ?? null).slice(0, 200)}`
        : '';
      return stop(seat, `broke the rules at move ${moveNumber + 1}${answered}. ${ruling.refusal}`);
    }
    if (ruling.isRevoke) session.onRevoke?.(seat);
    advance(ruling.move);
    if (note !== undefined) (notes ??= {})[moveNumber] = note;
    const shown = session.onMove?.(state, note);
    if (shown) await shown;
  }
}

/** Parts an answer into its move and its note. No game is lost over a note: it is made to fit. */
function notedMoveIn(answer: unknown): NotedMove {
  if (typeof answer !== 'object' || answer === null) return { move: answer };
  const { move = answer, note = null } = answer as { move?: unknown; note?: unknown };
  if (note === null || note === '') return { move };
  const text = typeof note === 'string' ? note : JSON.stringify(note);
  return { move, note: text.slice(0, LONGEST_NOTE) };
}

/** A player that keeps any error from its making or its listening for its next turn. */
function failingOnItsTurn<T extends GameTypes>(
  create: () => Seated<T>['player'],
): Seated<T>['player'] {
  let player: Seated<T>['player'];
  const breakDown = (error: unknown): void => {
    player = {
      choose() {
        throw error;
      },
    };
  };
  try {
    player = create();
    if (!player.observe) return player;
  } catch (error) {
    breakDown(error);
  }
  return {
    observe(event) {
      try {
        player.observe?.(event);
      } catch (error) {
        breakDown(error);
      }
    },
    choose: (view, random) => player.choose(view, random),
  };
}

function isPromise(value: unknown): value is PromiseLike<unknown> {
  return typeof value === 'object' && value !== null && 'then' in value;
}

/** The built-in NPC of a type. An unknown type, which only a record can name, fails its turn. */
export function npcOfType<T extends GameTypes>(game: Game<T>, type: string): PlayerMaker<T> {
  if (Object.hasOwn(game.npcs, type)) return game.npcs[type] as PlayerMaker<T>;
  return () => ({
    choose() {
      throw new Error(`${game.title} has no player of this type.`);
    },
  });
}
