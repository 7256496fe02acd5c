import { ofSuit, PACK, sorted, suitOf, SUITS, type Card, type Suit } from './card.ts';
import type { DealEvent, TrickEvent } from './player.ts';
import { seatsOf, type BySeat, type Seat } from './seat.ts';
import { suitLed, winningPlay, type Play, type Trick } from './trick.ts';

/** One deal as a seat has seen it. */
export interface SeenDeal<Trump extends Suit | null = Suit> {
  readonly trump: Trump;
  /** The cards dealt to this seat. */
  readonly dealt: readonly Card[];
  /** Every card played, in order. */
  readonly plays: readonly Play[];
}

interface DealMemory<Trump extends Suit | null> extends SeenDeal<Trump> {
  readonly plays: Play[];
  readonly hand: Card[];
  readonly unseen: Record<Suit, Card[]>;
  readonly shownOutOf: BySeat<Set<Suit>>;
  readonly cardsLeft: Record<Seat, number>;
  readonly tricks: Trick[];
  trick: readonly Play[];
}

/** Room for some cards that a seat cannot place: in another's hand, or with no `seat`, in the pack. */
export interface HidingPlace {
  readonly seat?: Seat;
  readonly room: number;
  /** The suits that none of them can be. */
  readonly voids: readonly Suit[];
}

/** One seat's own record of a trick game, built from its events and nothing else. */
export class TrickKnowledge<Trump extends Suit | null = Suit | null> {
  readonly seat: Seat;
  readonly seats: BySeat<Seat>;
  /** Whether opposite seats play together. */
  readonly hasPartners: boolean = false;
  readonly #pastDeals: SeenDeal<Trump>[] = [];
  readonly #ruleBreakers = new Set<Seat>();
  #scores: BySeat<number>;
  #notes: DealMemory<Trump>;

  constructor(seat: Seat, seatCount: number) {
    this.seat = seat;
    this.seats = seatsOf(seatCount);
    this.#scores = this.seats.map(() => 0);
    this.#notes = freshNotes(this.seats, [], 'S' as Trump);
  }

  /** Takes note of an event. Bids and draws are for the knowledge of a game that has them. */
  observe(
    event:
      | DealEvent<Trump>
      | TrickEvent
      | { type: 'score' | 'end'; scores: BySeat<number> }
      | { type: 'bid' | 'draw' },
  ): void {
    if (event.type === 'deal') {
      if (this.#notes.plays.length > 0) this.#pastDeals.push(this.deal);
      this.#notes = freshNotes(this.seats, event.hand, event.trump);
    } else if (event.type === 'play') {
      this.#notePlay({ seat: event.seat, card: event.card });
    } else if ('scores' in event) {
      this.#scores = event.scores;
    }
  }

  #notePlay(play: Play): void {
    const { seat, card } = play;
    const { plays, tricks, hand, unseen, shownOutOf, cardsLeft } = this.#notes;
    const suit = suitOf(card);
    const led = suitLed(this.trick);
    if (shownOutOf[seat].has(suit)) this.#ruleBreakers.add(seat);
    if (led && led !== suit) shownOutOf[seat].add(led);

    const source = seat === this.seat ? hand : unseen[suit];
    source.splice(source.indexOf(card), 1);
    cardsLeft[seat]--;
    plays.push(play);

    const trick = [...this.trick, play];
    const isFinished = trick.length === this.seats.length;
    if (isFinished) tricks.push({ plays: trick, winner: winningPlay(trick, this.trump).seat });
    this.#notes.trick = isFinished ? [] : trick;
  }

  /** Takes note of a card that is face up and takes no part. */
  protected setAside(card: Card): void {
    const unseen = this.#notes.unseen[suitOf(card)];
    unseen.splice(unseen.indexOf(card), 1);
  }

  /** Takes note of a card that a seat draws. One that is not seen may be of any suit. */
  protected noteDraw(seat: Seat, card?: Card): void {
    const { hand, cardsLeft, shownOutOf } = this.#notes;
    cardsLeft[seat]++;
    if (!card) return shownOutOf[seat].clear();
    shownOutOf[seat].delete(suitOf(card));
    if (seat !== this.seat) return;
    this.setAside(card);
    hand.splice(0, hand.length, ...sorted([...hand, card]));
  }

  get deal(): SeenDeal<Trump> {
    const { trump, dealt, plays } = this.#notes;
    return { trump, dealt, plays };
  }

  get pastDeals(): readonly SeenDeal<Trump>[] {
    return this.#pastDeals;
  }

  get trump(): Trump {
    return this.#notes.trump;
  }

  get hand(): readonly Card[] {
    return this.#notes.hand;
  }

  /** The cards of the unfinished trick. */
  get trick(): readonly Play[] {
    return this.#notes.trick;
  }

  /** The finished tricks of this deal. */
  get tricks(): readonly Trick[] {
    return this.#notes.tricks;
  }

  get scores(): BySeat<number> {
    return this.#scores;
  }

  /** How many of the cards still out are in nobody's hand. */
  get undealtCount(): number {
    const held = this.seats.reduce<number>((sum, seat) => sum + this.cardsLeft(seat), 0);
    return SUITS.flatMap((suit) => this.stillOut(suit)).length + this.hand.length - held;
  }

  /** A suit's cards that are in other hands or were never dealt, the highest first. */
  stillOut(suit: Suit): readonly Card[] {
    return this.#notes.unseen[suit];
  }

  /** The cards still out that everyone has seen, with the seats that hold them. */
  get shown(): readonly Play[] {
    return [];
  }

  /** A suit's cards that are still out, and whose place is not known. */
  hidden(suit: Suit): Card[] {
    const { shown } = this;
    return this.stillOut(suit).filter((card) => !shown.some((play) => play.card === card));
  }

  /** Where those may be. */
  get hidingPlaces(): HidingPlace[] {
    const hands = this.seats
      .filter((seat) => seat !== this.seat)
      .map((seat) => ({
        seat,
        room: this.cardsLeft(seat) - this.shown.filter((play) => play.seat === seat).length,
        voids: SUITS.filter((suit) => this.isVoid(seat, suit)),
      }));
    return [...hands, { room: this.undealtCount, voids: [] }];
  }

  /** How many cards a seat holds. */
  cardsLeft(seat: Seat): number {
    return this.#notes.cardsLeft[seat];
  }

  /** Whether a seat has, at any time in the game, played a suit that it had failed to follow. */
  breaksRules(seat: Seat): boolean {
    return this.#ruleBreakers.has(seat);
  }

  /** Whether a seat failed to follow a suit in this deal. From a rule-breaker that proves nothing. */
  isVoid(seat: Seat, suit: Suit): boolean {
    return this.#notes.shownOutOf[seat].has(suit) && !this.breaksRules(seat);
  }
}

function freshNotes<Trump extends Suit | null>(
  seats: BySeat<Seat>,
  dealt: readonly Card[],
  trump: Trump,
): DealMemory<Trump> {
  const out = PACK.filter((card) => !dealt.includes(card));
  return {
    trump,
    dealt,
    plays: [],
    tricks: [],
    trick: [],
    hand: [...dealt],
    unseen: { S: ofSuit(out, 'S'), H: ofSuit(out, 'H'), D: ofSuit(out, 'D'), C: ofSuit(out, 'C') },
    shownOutOf: seats.map(() => new Set()),
    cardsLeft: seats.map(() => dealt.length),
  };
}
