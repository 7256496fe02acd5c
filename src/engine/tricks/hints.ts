import type { Game } from '../play/game.ts';
import type { Random } from '../play/player.ts';
import type { Explanation } from '../play/reason.ts';
import { moveStreams, seededStream } from '../play/random.ts';
import { historyOf, sideOf } from '../play/rules.ts';
import { whose } from '../words.ts';
import { adviceFor, bestMove, type SearchPlan } from './advice.ts';
import { cardName, isCard, type Card } from './card.ts';
import type { TrickMove } from './moveText.ts';
import { firstHandsOf, type TrickTypes } from './game.ts';
import type { TrickKnowledge } from './knowledge.ts';
import { purposeOf, sayPurpose } from './reasons/purpose.ts';
import { Sight } from './reasons/sight.ts';
import type { Seat } from './seat.ts';
import { legalCards } from './trick.ts';

/** The tricks, or the points, that each legal move is expected to bring in the rest of the deal. */
export type ValuesByMove<Move extends TrickMove = TrickMove> = Partial<Record<Move, number>>;

/** The move that `expert` would make, and the value of each legal move. */
export interface TrickHint {
  readonly best: TrickMove;
  readonly values: ValuesByMove;
  /** What speaks for the move, if that can be told. */
  readonly reason: string | null;
}

/** What one seat remembers of a game, from the events that it hears. */
export type SeatMemory<T extends TrickTypes> = Omit<TrickKnowledge, 'observe'> & {
  observe(event: T['event']): void;
};

/** What partners have agreed on for one turn. */
export interface Convention {
  readonly asked: readonly TrickMove[];
  /** Those, and the cards that its exceptions excuse. */
  readonly allowed: readonly TrickMove[];
  /** The rule, in the words that players are taught. */
  readonly words: string;
}

/** A game's strongest judgement of moves. It works from what one seat has heard, never from a state. */
export interface Adviser<T extends TrickTypes, Memory extends SeatMemory<T> = SeatMemory<T>> {
  readonly game: Game<T>;
  newMemory(place: { seat: Seat; rules: T['rules'] }): Memory;
  /** What `expert` searches, when it is the turn of the seat whose memory this is. */
  planFor(memory: Memory): SearchPlan<T['move']>;
  /** What a move does, as a sentence that starts by naming it, where the reasons of plain tricks will not do. */
  purposeOf?(memory: Memory, move: T['move']): string | undefined;
  /** The same for why one move is better than another. */
  explain?(memory: Memory, better: T['move'], worse: T['move']): Explanation | undefined;
  /** The smallest loss that is worth a player's thought, where values are not tricks. */
  readonly smallestMistake?: number;
  /** The convention that binds that seat now, in a game that has any. */
  conventionAt?(memory: Memory): Convention | undefined;
  /** The types of computer player that keep the conventions. */
  readonly keepers?: readonly string[];
  /** What the cards of the present deal mean by them, to anyone at the table. */
  meanings?(state: T['state']): CardRemarks;
}

/** Each state of a game with what one seat knows in it. The memory is one object, kept up to date. */
export function* memoryThrough<T extends TrickTypes>(
  adviser: Adviser<T>,
  state: T['state'],
  seat: Seat,
): Generator<[T['state'], SeatMemory<T>]> {
  const { game } = adviser;
  const memory = adviser.newMemory({ seat, rules: game.rules(state) });
  for (const earlier of historyOf(game, state)) {
    for (const event of game.events(earlier, seat)) memory.observe(event);
    yield [earlier, memory];
  }
}

/** A hint for the seat to move. */
export function hintFor<T extends TrickTypes>(adviser: Adviser<T>, state: T['state']): TrickHint {
  const { game } = adviser;
  const random = hintStreams(game, state, state.toPlay)(game.moves(state).length);
  const memory = memoryOfMover(adviser, state);
  const { best, values } = adviceFor(
    memory,
    adviser.planFor(memory),
    game.legalMoves(state),
    random,
  );
  return {
    best,
    values: Object.fromEntries(values.map(({ move, value }) => [move, value])),
    reason: reasonToPlay(adviser, memory, best, adviser.conventionAt?.(memory)),
  };
}

/**
 * The streams of a seat's hints, by which a review finds them again. They are `expert`'s own if the
 * seed dealt the seat's cards. Any other seed may have been made up for a record that has none.
 */
export function hintStreams<T extends TrickTypes>(
  { setup }: Game<T>,
  state: T['state'],
  seat: Seat,
): (move: number) => Random {
  const { seed } = state.settings;
  const handIn = (each: T['state']): string => firstHandsOf(each)[seat].join();
  const isDealer = !setup.fixesCards(state) && handIn(setup.redeal(state, seed)) === handIn(state);
  return moveStreams(isDealer ? seed : '', seat);
}

/** Why to make a move: the game's own reason, the convention that asks for it, or else what it does. */
function reasonToPlay<T extends TrickTypes>(
  adviser: Adviser<T>,
  memory: SeatMemory<T>,
  move: T['move'],
  convention?: Convention,
): string | null {
  const own = adviser.purposeOf?.(memory, move);
  if (own !== undefined || !isCard(move)) return own ?? null;
  const legal = legalCards(memory.hand, memory.trick);
  if (legal.length > 1 && convention?.asked.includes(move))
    return `The ${cardName(move).toLowerCase()} keeps a convention. ${convention.words}`;
  const purpose = purposeOf({ sight: sightOf(adviser.game, memory), card: move, legal });
  return purpose ? sayPurpose(purpose, move) : null;
}

/** Some words on each of a deal's played cards, where there are any. */
export type CardRemarks = Partial<Record<Card, string>>;

/** Why some computer players chose their cards of the present deal. It tells of their hands. */
export function ownReasons<T extends TrickTypes>(
  adviser: Adviser<T>,
  state: T['state'],
  seats: readonly Seat[],
): CardRemarks {
  const { game } = adviser;
  const reasons: CardRemarks = {};
  const moves = game.moves(state);
  for (const seat of seats) {
    const { name, type } = game.occupant(state, seat);
    if (!Object.hasOwn(game.npcs, type)) continue;
    let move = 0;
    for (const [before, memory] of memoryThrough(adviser, state, seat)) {
      const card = moves[move++];
      if (
        !isCard(card) ||
        before.toPlay !== seat ||
        before.pastDeals.length < state.pastDeals.length
      )
        continue;
      const convention = adviser.keepers?.includes(type)
        ? adviser.conventionAt?.(memory)
        : undefined;
      const reason = AIMLESS.includes(type)
        ? `The ${cardName(card).toLowerCase()} was picked at random.`
        : reasonToPlay(adviser, memory, card, convention);
      if (reason !== null) reasons[card] = `${whose(name)} reason: ${reason}`;
    }
  }
  return reasons;
}

const AIMLESS = ['random', 'legal'];

/** What a seat's memory shows it. */
export function sightOf<T extends TrickTypes>(game: Game<T>, memory: SeatMemory<T>): Sight {
  const partner = sideOf(game, memory.seat).find((seat) => seat !== memory.seat);
  return new Sight(memory, partner);
}

/** A move, and `expert`'s for each seat to the end of the next trick. Each sees only its own hand. */
export function likelyMoves<T extends TrickTypes>(
  adviser: Adviser<T>,
  state: T['state'],
  move: T['move'],
): T['move'][] {
  const line = [move];
  const length = 2 * state.hands.length - state.trick.length;
  let now = adviser.game.play(state, move);
  while (line.length < length && now.winner === null) {
    if (now.pastDeals.length > state.pastDeals.length) break;
    const next = bestMove(
      adviser.planFor(memoryOfMover(adviser, now)),
      seededStream('line', line.length),
    );
    line.push(next);
    now = adviser.game.play(now, next);
  }
  return line;
}

function memoryOfMover<T extends TrickTypes>(
  adviser: Adviser<T>,
  state: T['state'],
): SeatMemory<T> {
  const [last] = [...memoryThrough(adviser, state, state.toPlay)].reverse();
  return last?.[1] as SeatMemory<T>;
}
