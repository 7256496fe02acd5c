import { ofSuit, strengthOf, suitOf, type Card, type Suit } from '../card.ts';
import type { TrickKnowledge } from '../knowledge.ts';
import { nextSeat, type Seat } from '../seat.ts';
import { beats, suitLed, winningPlay } from '../trick.ts';

type Known = Omit<TrickKnowledge, 'observe'>;

/** What the seat to move can tell from its hand and the cards played. It holds no hidden card. */
export class Sight {
  /** The suit led, and the card that is winning. Neither is there for a lead. */
  readonly led: Suit | undefined;
  readonly top: Card | undefined;
  readonly partner: Seat | undefined;
  /** The opponents who have yet to play to this trick. */
  readonly behind: readonly Seat[];
  readonly isPartnerToPlay: boolean;
  readonly isPartnerWinning: boolean;
  readonly trumpsHeld: number;
  /** The other seats, a partner among them. */
  readonly othersCount: number;
  readonly #known: Known;

  constructor(known: Known, partner?: Seat) {
    const { trump, trick, seat, seats } = known;
    this.#known = known;
    this.led = suitLed(trick);
    const winning = this.led && winningPlay(trick, trump);
    this.top = winning?.card;
    this.partner = partner;
    const toPlay = seats
      .slice(1, seats.length - trick.length)
      .map((by) => nextSeat(seat, seats.length, by));
    this.othersCount = seats.length - 1;
    this.behind = toPlay.filter((other) => other !== partner);
    this.isPartnerToPlay = toPlay.some((other) => other === partner);
    this.isPartnerWinning = winning !== undefined && winning.seat === partner;
    this.trumpsHeld = trump ? this.held(trump).length : 0;
  }

  /** The hand's cards of a suit, the highest first. */
  held(suit: Suit): Card[] {
    return ofSuit(this.#known.hand, suit).sort((one, other) => strengthOf(other) - strengthOf(one));
  }

  /** How many cards of a card's suit the hand holds. */
  lengthOf(card: Card): number {
    return this.held(suitOf(card)).length;
  }

  /** A suit's cards that are neither played nor in the hand, the highest first. */
  out(suit: Suit): readonly Card[] {
    return this.#known.stillOut(suit);
  }

  /** Those of them that are above a card. */
  higherOut(card: Card): Card[] {
    return this.out(suitOf(card)).filter((other) => strengthOf(other) > strengthOf(card));
  }

  isTrump(card: Card): boolean {
    return suitOf(card) === this.#known.trump;
  }

  /** Whether no card of its suit that is still out beats a card. */
  isMaster(card: Card): boolean {
    return this.higherOut(card).length === 0;
  }

  /** Whether a card would be the best of the trick so far. */
  tops(card: Card): boolean {
    return !this.top || beats(card, this.top, this.#known.trump);
  }

  /** Whether a card is a trump that would top a trick of another suit. */
  ruffs(card: Card): boolean {
    return !!this.led && suitOf(card) !== this.led && this.isTrump(card) && this.tops(card);
  }

  /** Whether a card is neither of the suit led nor a trump. */
  discards(card: Card): boolean {
    return this.led !== undefined && suitOf(card) !== this.led && !this.isTrump(card);
  }

  /** The cards of a suit that another seat may hold. */
  mayHold(seat: Seat, suit: Suit): Card[] {
    if (this.#known.isVoid(seat, suit)) return [];
    const elsewhere = this.#known.shown.filter((play) => play.seat !== seat);
    return this.out(suit).filter((card) => !elsewhere.some((play) => play.card === card));
  }

  /** The cards with which an opponent yet to play might beat a card that tops the trick. */
  threatsTo(card: Card, seat: Seat): Card[] {
    const suits = new Set([suitOf(card), this.#known.trump ?? suitOf(card)]);
    return [...suits]
      .flatMap((suit) => this.mayHold(seat, suit))
      .filter((other) => beats(other, card, this.#known.trump));
  }

  /** Whether no opponent yet to play can beat a card. */
  isSafe(card: Card): boolean {
    return this.behind.every((seat) => this.threatsTo(card, seat).length === 0);
  }

  /** Whether an opponent yet to play may hold a card's suit. */
  mayBeFollowed(card: Card): boolean {
    return this.behind.some((seat) => this.mayHold(seat, suitOf(card)).length > 0);
  }

  /** The first opponent yet to play who might trump a card that tops the trick. */
  rufferOf(card: Card): Seat | undefined {
    return this.behind.find((seat) => this.tops(card) && this.mayRuff(seat, suitOf(card)));
  }

  /** Whether a card tops the trick, and no opponent can beat it. */
  isSure(card: Card): boolean {
    return this.tops(card) && this.isSafe(card);
  }

  /** Whether a seat has shown out of a side suit, and may hold a trump. */
  mayRuff(seat: Seat, suit: Suit): boolean {
    const { trump } = this.#known;
    if (trump === null || suit === trump) return false;
    return this.#known.isVoid(seat, suit) && this.mayHold(seat, trump).length > 0;
  }

  /** The suit that the partner led first in this deal. */
  get partnersSuit(): Suit | undefined {
    const leads = this.#known.deal.plays.filter(
      (_, place) => place % this.#known.seats.length === 0,
    );
    const first = leads.find(({ seat }) => seat === this.partner);
    return first && suitOf(first.card);
  }
}
