import type { Random } from '../play/player.ts';
import type { MoveRules, MoveTypes } from '../play/rules.ts';
import { World } from '../play/world.ts';
import { sorted, type Card, type Suit } from './card.ts';
import type { TrickKnowledge } from './knowledge.ts';
import { cardPlayed, judgeCard, playableCards, seatToPlay, tricksWon } from './rules.ts';
import { decode } from './search/holding.ts';
import { anyLayout } from './search/layout.ts';
import { nextSeat, type Seat } from './seat.ts';
import type { CardPosition, Hands } from './state.ts';
import type { Play } from './trick.ts';

/** The types in which one deal is played. */
export interface DealTypes<Position extends CardPosition, Move = Card> extends MoveTypes {
  seat: Seat;
  move: Move;
  state: Position;
}

/** The rest of one deal of any trick game, with every hand in view. */
export abstract class OpenDeal<Position extends CardPosition, Move = Card> extends World<
  DealTypes<Position, Move>
> {
  /** The cards still held. */
  readonly hands: Hands;
  readonly trump: Suit | null;
  /** The cards of the unfinished trick. */
  readonly trick: readonly Play[];
  /** Who led to that trick, or is to. */
  readonly leader: Seat;

  constructor(rules: MoveRules<DealTypes<Position, Move>>, state: Position) {
    super(rules, state);
    this.hands = state.hands;
    this.trump = state.deal.trump;
    this.trick = state.trick;
    this.leader = state.trick[0]?.seat ?? state.toPlay;
  }
}

interface PlainDeal extends CardPosition {
  readonly hasPartners: boolean;
}

/** The play of one deal, for as many tricks as a side can take. */
const PLAIN_DEAL: MoveRules<DealTypes<PlainDeal>> = {
  seatToMove: seatToPlay,
  legalMoves: playableCards,
  judge: judgeCard,
  play(state, card) {
    const { deal, hands, trick, toPlay } = cardPlayed(state, card);
    return { deal, hands, trick, toPlay, hasPartners: state.hasPartners };
  },
  score({ deal, hands, hasPartners }, seat) {
    const won = tricksWon(deal.tricks, hands.length);
    return won[seat] + (hasPartners ? won[nextSeat(seat, hands.length, 2)] : 0);
  },
};

/** The rest of a deal in which only tricks count. */
export class TrickWorld extends OpenDeal<PlainDeal> {
  constructor(state: PlainDeal) {
    super(PLAIN_DEAL, state);
  }

  protected override at(state: PlainDeal): TrickWorld {
    return new TrickWorld(state);
  }
}

/** A guess at where all the cards are. */
export interface Guess extends CardPosition {
  /** The hidden cards that are in nobody's hand, from the top. */
  readonly pack: readonly Card[];
}

/**
 * Guesses the hidden cards, on the turn of the seat whose knowledge it is. The guess agrees with the
 * cards played or shown, and the suits that seats have failed to follow.
 */
export function guessCards(knowledge: TrickKnowledge, random: Random): Guess {
  const { seat: own, seats, hand, trump, trick, tricks, shown } = knowledge;
  const hidden = anyLayout(knowledge, random).map(({ seat, card }) => ({
    seat,
    card: decode(card),
  }));
  const cardsOf = (holder: number): Card[] =>
    [...shown, ...hidden].flatMap(({ seat, card }) => (seat === holder ? card : []));
  return {
    // A copy, since the knowledge goes on adding to its own list.
    deal: { trump, tricks: [...tricks] },
    hands: seats.map((seat) => (seat === own ? [...hand] : sorted(cardsOf(seat)))),
    trick,
    toPlay: own,
    pack: cardsOf(seats.length),
  };
}

/** Such a guess as a world. The knowledge of a game with more to it than tricks makes its own kind. */
export function sampleWorld<Kind = TrickWorld>(
  knowledge: TrickKnowledge & { worldOf?(guess: Guess): Kind },
  random: Random,
): Kind {
  const guess = guessCards(knowledge, random);
  return (
    knowledge.worldOf?.(guess) ??
    (new TrickWorld({ ...guess, hasPartners: knowledge.hasPartners }) as Kind)
  );
}
