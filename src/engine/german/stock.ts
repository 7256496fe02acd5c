// The rules of one deal of German Whist, which the game, its players and the kit's worlds all play by.
import type { MoveRules } from '../play/rules.ts';
import { sorted, type Card } from '../tricks/card.ts';
import { cardPlayed, judgeCard, playableCards, seatToPlay, tricksWon } from '../tricks/rules.ts';
import type { BySeat, Seat } from '../tricks/seat.ts';
import type { CardPosition, Step } from '../tricks/state.ts';
import { OpenDeal, type DealTypes } from '../tricks/world.ts';

/** The cards in each hand until the stock is gone, and so the tricks of each stage. */
export const HAND_SIZE = 13;

/** A deal of German Whist at one moment. */
export interface GermanPosition extends CardPosition {
  readonly settings: { readonly allTricks: boolean };
  /** The stock is listed from the top. It may leave out cards that have been drawn. */
  readonly deal: CardPosition['deal'] & { readonly stock: readonly Card[] };
}

/** The cards left in the stock after some of a deal's tricks. The first is the prize. */
export function stockLeft(
  { stock, tricks }: GermanPosition['deal'],
  played = tricks.length,
): readonly Card[] {
  return played < HAND_SIZE ? stock.slice(2 * (played - HAND_SIZE)) : [];
}

/** The card that a seat drew after a trick of a number, from 0: the prize, or the card below it. */
export function cardDrawn(
  deal: GermanPosition['deal'],
  trick: number,
  seat: Seat,
): Card | undefined {
  return stockLeft(deal, trick)[deal.tricks[trick]?.winner === seat ? 0 : 1];
}

/** The tricks of each seat that score. */
export function scoringTricks({
  deal,
  settings,
}: Pick<GermanPosition, 'deal' | 'settings'>): BySeat<number> {
  return tricksWon(deal.tricks.slice(settings.allTricks ? 0 : HAND_SIZE), 2);
}

/** The fields that a card changes, with the draws after a trick of the first stage. */
export function playedAndDrawn<Position extends GermanPosition>(
  position: Position,
  card: Card,
): CardPosition & Pick<Position, 'deal'> & { readonly step: Step<never> } {
  const after = cardPlayed(position, card);
  const trick = position.deal.tricks.length;
  if (!after.step.trick || trick >= HAND_SIZE) return after;
  const hands = after.hands.map((hand, seat) =>
    sorted([...hand, cardDrawn(after.deal, trick, seat) as Card]),
  );
  return { ...after, hands };
}

export const GERMAN_DEAL: MoveRules<DealTypes<GermanPosition>> = {
  seatToMove: seatToPlay,
  legalMoves: playableCards,
  judge: judgeCard,
  play(position, card) {
    const { deal, hands, trick, toPlay } = playedAndDrawn(position, card);
    return { deal, hands, trick, toPlay, settings: position.settings };
  },
  score: (position, seat) => scoringTricks(position)[seat],
};

/** The rest of a deal of German Whist, with both hands and the stock in view. Its result is the tricks that score. */
export class GermanWorld extends OpenDeal<GermanPosition> {
  /** The cards left in the stock, from the top. The first is the prize. */
  readonly stock: readonly Card[];

  constructor(position: GermanPosition) {
    super(GERMAN_DEAL, position);
    this.stock = stockLeft(position.deal);
  }

  protected override at(position: GermanPosition): GermanWorld {
    return new GermanWorld(position);
  }
}
