// The rules of one deal of Oh Hell, which the game, its players and the kit's worlds all play by.
import type { MoveRules, Ruling } from '../play/rules.ts';
import type { TrickMove } from '../tricks/moveText.ts';
import { cardPlayed, judgeCard, playableCards, seatToPlay, tricksWon } from '../tricks/rules.ts';
import { nextSeat, type BySeat, type Seat } from '../tricks/seat.ts';
import type { CardPosition, Step } from '../tricks/state.ts';
import { OpenDeal, type DealTypes } from '../tricks/world.ts';
import { counted } from '../words.ts';

const BONUS = 10;

/** What a missed bid scores, by the name of the scoring. */
const MISSED = {
  tricks: (_bid: number, tricks: number) => tricks,
  exact: () => 0,
  penalty: (bid: number, tricks: number) => -Math.abs(bid - tricks),
};

export type Scoring = keyof typeof MISSED;

/** A deal of Oh Hell at one moment. */
export interface OhHellPosition extends CardPosition {
  readonly settings: { readonly hook: boolean; readonly scoring: Scoring };
  readonly deal: CardPosition['deal'] & { readonly leader: Seat; readonly bids: readonly number[] };
}

export function pointsFor(bid: number, tricks: number, scoring: Scoring): number {
  return bid === tricks ? BONUS + tricks : MISSED[scoring](bid, tricks);
}

export function isBidding({ deal, hands }: OhHellPosition): boolean {
  return deal.bids.length < hands.length;
}

/** A deal's bids by seat, with null for a seat that has yet to bid. */
export function bidsBySeat(
  { bids, leader }: Pick<OhHellPosition['deal'], 'bids' | 'leader'>,
  seats: BySeat<unknown>,
): BySeat<number | null> {
  return seats.map((_, seat) => bids[nextSeat(seat, seats.length, seats.length - leader)] ?? null);
}

/** The tricks of each seat in a finished deal, and the points that they bring. */
export function resultOfDeal({
  deal,
  hands,
  settings,
}: Omit<OhHellPosition, 'trick' | 'toPlay'>): Record<'tricks' | 'points', BySeat<number>> {
  const tricks = tricksWon(deal.tricks, hands.length);
  const bids = bidsBySeat(deal, hands) as BySeat<number>;
  return {
    tricks,
    points: tricks.map((won, seat) => pointsFor(bids[seat], won, settings.scoring)),
  };
}

/** The bid that the hook forbids now, if it forbids any. */
export function forbiddenBid({
  deal: { bids },
  hands,
  settings,
}: OhHellPosition): number | undefined {
  const rest = bids.reduce((left, bid) => left - bid, hands[0].length);
  return settings.hook && bids.length === hands.length - 1 && rest >= 0 ? rest : undefined;
}

/** Why the hook forbids that bid. */
export function sayHook(bid: number, handSize: number): string {
  return `The dealer may not bid ${bid}: the bids must not add up to the ${counted(handSize, 'trick')} in the deal.`;
}

function legalBids(position: OhHellPosition): number[] {
  const forbidden = forbiddenBid(position);
  return [...Array(position.hands[0].length + 1).keys()].filter((bid) => bid !== forbidden);
}

function judgeBid(position: OhHellPosition, answer: unknown): Ruling<number> {
  const handSize = position.hands[0].length;
  const move = legalBids(position).find((bid) => bid === answer);
  if (move !== undefined) return { move };
  return typeof answer === 'number' && answer === forbiddenBid(position)
    ? { refusal: sayHook(answer, handSize) }
    : { refusal: `It is time to bid, and a bid is a whole number from 0 to ${handSize}.` };
}

/** The fields that a move changes. After the dealer's bid the turn is with the leader again. */
export function movePlayed<Position extends OhHellPosition>(
  position: Position,
  move: TrickMove,
): CardPosition & Pick<Position, 'deal'> & { readonly step: Step<never> } {
  if (typeof move !== 'number') return cardPlayed(position, move);
  const { deal, hands, trick, toPlay: seat } = position;
  return {
    deal: { ...deal, bids: [...deal.bids, move] },
    hands,
    trick,
    toPlay: nextSeat(seat, hands.length),
    step: { bid: { seat, bid: move } },
  };
}

export const OH_HELL_DEAL = {
  seatToMove: seatToPlay,
  legalMoves: (position) => (isBidding(position) ? legalBids(position) : playableCards(position)),
  judge: (position, answer) => (isBidding(position) ? judgeBid : judgeCard)(position, answer),
  play(position, move) {
    const { deal, hands, trick, toPlay } = movePlayed(position, move);
    return { deal, hands, trick, toPlay, settings: position.settings };
  },
  score: (position, seat) =>
    seatToPlay(position) === null ? resultOfDeal(position).points[seat] : 0,
} satisfies MoveRules<DealTypes<OhHellPosition, TrickMove>>;

/** The rest of a deal of Oh Hell, with every hand in view. Its result is the deal's points. */
export class OhHellWorld extends OpenDeal<OhHellPosition, TrickMove> {
  /** By seat, with null for a seat that has yet to bid. */
  readonly bids: BySeat<number | null>;
  /** The tricks that each seat has taken. */
  readonly tricks: BySeat<number>;

  constructor(position: OhHellPosition) {
    super(OH_HELL_DEAL, position);
    this.bids = bidsBySeat(position.deal, position.hands);
    this.tricks = tricksWon(position.deal.tricks, position.hands.length);
  }

  protected override at(position: OhHellPosition): OhHellWorld {
    return new OhHellWorld(position);
  }
}
