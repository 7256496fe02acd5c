import type { Random } from '../../play/player.ts';
import { PACK } from '../../tricks/card.ts';
import { Dice, seedFrom } from '../../tricks/search/dice.ts';
import { encode, suitIn, type CardCode } from '../../tricks/search/holding.ts';
import { anyLayout, mayHold, type Slot } from '../../tricks/search/layout.ts';
import { toggle } from '../../tricks/search/position.ts';
import type { OhHellKnowledge } from '../player.ts';
import { sizeUpBidding, tricksFrom } from './instinct.ts';
import { Playout, playoutOf } from './playout.ts';

const CODES = PACK.map(encode);
/** The first layout ignores the others' choices, so the chain needs time to forget it. */
const WARM_UP_DRAWS = 8;
/** No bid is thought less likely than this beside the expected one, since people make odd ones. */
const ODD_BID = 0.01;

/** What one seat's bid and cards say of its hand. */
class Clues {
  /** By card, the odds on its having played as it did if it holds that card too. */
  readonly odds = new Array<number>(64).fill(1);
  /** By card, what it would have added to the bid. */
  readonly tricks = new Array<number>(64).fill(0);
  /** The sum of those for the hand that is now guessed. */
  expected = 0;
  #fewest = -Infinity;
  #most = Infinity;
  #spread = 1;

  noteBid(then: Playout, bid: number): void {
    sizeUpBidding(then);
    for (const card of CODES) this.tricks[card] = tricksFrom(then, card);
    // The hook may have pushed the dealer off the bid that it wanted.
    this.#fewest = bid === 0 ? -Infinity : bid - (then.forbidden === bid - 1 ? 0.7 : 0);
    this.#most = bid + (then.forbidden === bid + 1 ? 0.7 : 0);
    this.#spread = 0.4 + 0.045 * then.terms.size;
  }

  noteCard(then: Playout, played: CardCode): void {
    this.expected += this.tricks[played] as number;
    for (const card of CODES) (this.odds[card] as number) *= oddsOfKeeping(then, played, card);
  }

  /** How well a hand that is worth some tricks explains the bid. */
  fit(expected: number): number {
    const gap = Math.max(0, this.#fewest - expected, expected - this.#most) / this.#spread;
    return ODD_BID + Math.exp(-(gap * gap) / 2);
  }
}

/** The odds that the seat to play chose one card although it held another. */
function oddsOfKeeping(then: Playout, played: CardCode, kept: CardCode): number {
  const isSameSuit = suitIn(kept) === suitIn(played);
  const need = then.needs[then.toPlay] as number;
  const isLead = then.trickSize === 0;
  if (need < 0 || (!isSameSuit && (isLead || suitIn(played) === then.led))) return 1;
  if (isLead) return need === 0 && kept < played ? 0.4 : 1;
  const [tops, wouldTop] = [then.tops(played), then.tops(kept)];
  // A seat that needs tricks seldom passes one up, or throws a card while it has a lower one.
  if (need > 0) return tops ? 1 : wouldTop ? 0.35 : isSameSuit && kept < played ? 0.55 : 1;
  // One that has made its bid ducks if it can, and with the highest card that it can.
  return wouldTop ? 1 : tops ? 0.1 : isSameSuit && kept > played ? 0.2 : 1;
}

/**
 * Gives guesses at the hidden hands, each as often as it explains the bids and the cards chosen. It
 * is a Metropolis chain: it tries swapping two hidden cards, and keeps the swap by how well it fits.
 */
export function guessesOf(knowledge: OhHellKnowledge, random: Random): () => Playout {
  // The last is for the undealt pile, which has nothing to explain.
  const clues = Array.from({ length: knowledge.seats.length + 1 }, () => new Clues());
  const cluesTo = (seat: number): Clues => clues[seat] as Clues;
  const now = playoutOf(knowledge, (then, move) => {
    if (then.toPlay === knowledge.seat) return;
    if (then.isBidding) cluesTo(then.toPlay).noteBid(then, move);
    else cluesTo(then.toPlay).noteCard(then, move);
  });
  const dice = new Dice(seedFrom(random));
  const slots = anyLayout(knowledge, random);
  const held = slots.filter(({ seat }) => seat < knowledge.seats.length);
  for (const { seat, card } of slots)
    cluesTo(seat).expected += cluesTo(seat).tricks[card] as number;

  const gainOf = ({ seat, card: old }: Slot, card: CardCode): number => {
    const its = cluesTo(seat);
    const { odds, tricks, expected } = its;
    const fit = its.fit(expected + (tricks[card] as number) - (tricks[old] as number));
    return (fit * (odds[card] as number)) / (its.fit(expected) * (odds[old] as number));
  };
  const put = (slot: Slot, card: CardCode): void => {
    const its = cluesTo(slot.seat);
    its.expected += (its.tricks[card] as number) - (its.tricks[slot.card] as number);
    slot.card = card;
  };
  const wander = (): void => {
    for (let step = 0; step < 2 * held.length; step++) {
      const one = held[step >> 1] as Slot;
      const other = slots[dice.below(slots.length)] as Slot;
      const { card } = one;
      if (one.seat === other.seat || !mayHold(one, other.card) || !mayHold(other, card)) continue;
      if (dice.fraction() > gainOf(one, other.card) * gainOf(other, card)) continue;
      put(one, other.card);
      put(other, card);
    }
  };
  for (let draw = 0; draw < WARM_UP_DRAWS; draw++) wander();
  return () => {
    wander();
    const guess = new Playout(now.terms).copy(now);
    for (const { seat, card } of held) toggle(guess.hands, seat, card);
    return guess;
  };
}
