/**
 * What a search found, as one small integer: which side gets its way, and a byte for each suit
 * that counts the top cards whose ranks mattered. The same side gets its way wherever those cards
 * lie as they do here and the hands have the same lengths, however the lower cards are swapped.
 */
export type Proof = number;

/** Stands for no proof. */
export const UNKNOWN = -1;

const SIDE_SHIFT = 29;
const DEPTHS = 0x0f0f0f0f;
const BORROWS = 0x10101010;

/** The proof for a seat's side that rests on no card's rank. */
export function proofFor(seat: number): Proof {
  return (seat & 1) << SIDE_SHIFT;
}

/** Whether a proof is for a seat's side. */
export function favours(proof: Proof, seat: number): boolean {
  return proof >> SIDE_SHIFT === (seat & 1);
}

/** How many of a suit's top cards a proof rests on. */
export function depthIn(proof: Proof, suit: number): number {
  return (proof >> (suit << 3)) & 15;
}

/** What to add to a proof so that it rests on some more cards of a suit. */
export function deeperBy(cards: number, suit: number): number {
  return cards << (suit << 3);
}

/** A proof that also rests on a suit's cards from the top down to a strength. */
export function downTo(proof: Proof, suit: number, strength: number): Proof {
  const more = 13 - strength - depthIn(proof, suit);
  return more > 0 ? proof + deeperBy(more, suit) : proof;
}

/** Two proofs for one side as one, with the greater depth in each suit. */
export function joined(one: Proof, other: Proof): Proof {
  const unborrowed = ((one | BORROWS) - (other & DEPTHS)) & BORROWS;
  const whereOneIsDeeper = unborrowed - (unborrowed >> 4);
  return (one & whereOneIsDeeper) | (other & ~whereOneIsDeeper);
}
