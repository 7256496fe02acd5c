import type { CreatePlayer } from '../play/player.ts';
import { suitOf, type Card, type Suit } from '../tricks/card.ts';
import { TrickKnowledge, type HidingPlace } from '../tricks/knowledge.ts';
import type { DealEvent, ResultEvent, TrickEvent, TrickView } from '../tricks/player.ts';
import { nextSeat, type BySeat, type Seat } from '../tricks/seat.ts';
import { suitLed, type Play } from '../tricks/trick.ts';
import { guessCards, type Guess } from '../tricks/world.ts';
import { GermanWorld, HAND_SIZE, type GermanPosition } from './stock.ts';

/** The settings that a player is told. */
export interface GermanRules {
  readonly game: 'german-whist';
  readonly deals: number;
  readonly allTricks: boolean;
}

/** What a seat sees on its turn. It holds no history: each player keeps its own. */
export interface GermanView extends TrickView<Suit> {
  /** The face-up card that the trick's winner takes, or null once the stock is gone. */
  readonly prize: Card | null;
  /** The number of cards left in the stock, the prize among them. */
  readonly stock: number;
}

/** What a seat hears as the game goes on. Players must ignore types that they do not know. */
export type GermanEvent =
  | (DealEvent<Suit> & { dealer: Seat; prize: Card; scores: BySeat<number> })
  | TrickEvent
  | { type: 'draw'; card: Card; prize: Card | null }
  | ResultEvent;

/** The types that German Whist and its players exchange. */
export interface GermanPlayerTypes {
  seat: Seat;
  rules: GermanRules;
  view: GermanView;
  event: GermanEvent;
  move: Card;
}

export type CreateGermanPlayer = CreatePlayer<GermanPlayerTypes>;

/** One seat's own record of a game of German Whist, built from its events and nothing else. */
export class GermanKnowledge extends TrickKnowledge<Suit> {
  readonly rules: GermanRules;
  readonly opponent: Seat;
  /** Each trick's prize so far, and then null once the stock is gone. */
  #prizes: (Card | null)[] = [];
  /** The prizes that the opponent took and still holds. */
  #prizesHeld: Card[] = [];
  /** For each of its other cards, the oldest first, the suits that it has failed to follow since it got that card. */
  #faceDown: (readonly Suit[])[] = [];

  constructor({ seat, rules }: { seat: Seat; rules: GermanRules }) {
    super(seat, 2);
    this.rules = rules;
    this.opponent = nextSeat(seat, 2);
  }

  /** Takes note of an event. */
  override observe(event: GermanEvent): void {
    if (event.type === 'draw') this.#noteDraws(event);
    if (event.type === 'play' && event.seat === this.opponent) this.#noteTheirCard(event.card);
    super.observe(event);
    if (event.type !== 'deal') return;
    this.#prizes = [event.prize];
    this.#prizesHeld = [];
    this.#faceDown = event.hand.map(() => []);
  }

  #noteTheirCard(card: Card): void {
    const [led, suit] = [suitLed(this.trick), suitOf(card)];
    if (this.#prizesHeld.includes(card))
      this.#prizesHeld = this.#prizesHeld.filter((held) => held !== card);
    // Supposing it the oldest that it can be rules out no hand that is possible.
    else
      this.#faceDown.splice(
        this.#faceDown.findIndex((voids) => !voids.includes(suit)),
        1,
      );
    if (led && led !== suit) this.#faceDown = this.#faceDown.map((voids) => [...voids, led]);
  }

  #noteDraws({ card, prize }: { card: Card; prize: Card | null }): void {
    const theirs = card === this.prize ? undefined : (this.prize as Card);
    this.noteDraw(this.seat, card);
    this.noteDraw(this.opponent, theirs);
    if (theirs) this.#prizesHeld.push(theirs);
    else this.#faceDown.push([]);
    this.#prizes.push(prize);
  }

  /** The face-up card of the stock, or null once the stock is gone. It counts as still out. */
  get prize(): Card | null {
    return this.#prizes.at(-1) ?? null;
  }

  /** The prize of a trick of a number, from 0, if it has been turned up. */
  prizeOf(trick: number): Card | undefined {
    return this.#prizes[trick] ?? undefined;
  }

  override get shown(): readonly Play[] {
    return this.#prizesHeld.map((card) => ({ seat: this.opponent, card }));
  }

  override hidden(suit: Suit): Card[] {
    return super.hidden(suit).filter((card) => card !== this.prize);
  }

  override get hidingPlaces(): HidingPlace[] {
    const theirs = this.#faceDown.map((voids) => ({ seat: this.opponent, room: 1, voids }));
    return [...theirs, { room: Math.max(0, 2 * (HAND_SIZE - this.tricks.length) - 1), voids: [] }];
  }

  /** The position now, if a guess at the hidden cards is right. */
  positionOf({ deal, hands, trick, toPlay, pack }: Guess): GermanPosition {
    const stock = this.prize ? [this.prize, ...pack] : [];
    return { deal: { ...deal, stock }, hands, trick, toPlay, settings: this.rules };
  }

  /** The position itself, on this seat's turn once the stock is gone: every card still out is the opponent's. */
  get ending(): GermanPosition {
    return this.positionOf(guessCards(this, () => 0));
  }

  worldOf(guess: Guess): GermanWorld {
    return new GermanWorld(this.positionOf(guess));
  }
}
