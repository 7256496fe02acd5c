// Answers one question: do seats 0 and 2 take `goal` of the tricks left? A yes-or-no search stops
// at the first card that gets the mover's way, and is far cheaper than one for the exact number.
import { codeFor, strengthIn, suitIn, type CardCode } from '../search/holding.ts';
import { beforeTrick, gatherTrick, held, NO_TRUMPS, playedBy, setPlayed } from './endings.ts';
import { listLeads } from './leads.ts';
import { bestEqual, listFor, moveAt } from './moves.ts';
import {
  deeperBy,
  depthIn,
  downTo,
  favours,
  joined,
  proofFor,
  UNKNOWN,
  type Proof,
} from './proof.ts';
import { listReplies } from './replies.ts';
import { byCashing, byTrumps } from './sureTricks.ts';
import { recall, remember } from './table.ts';

/** The trump suit of the search. */
export const searching = { trump: NO_TRUMPS };

/** The seat that is winning a trick once another has played to it. */
export function winnerAfter(left: number, winner: number, seat: number): number {
  const best = playedBy(left, winner);
  const card = playedBy(left, seat);
  const beats = suitIn(card) === suitIn(best) ? card > best : suitIn(card) === searching.trump;
  return beats ? seat : winner;
}

/** Searches an ending from the start of a trick. */
export function fromLead(left: number, leader: number, goal: number): Proof {
  const { trump } = searching;
  const need = (leader & 1) === 0 ? goal : left + 1 - goal;
  let proof = byCashing(left, leader, trump, need);
  if (proof === UNKNOWN && trump !== NO_TRUMPS) {
    proof = byTrumps(left, leader ^ 1, trump, left + 1 - need);
  }
  if (proof === UNKNOWN) proof = recall(left, leader, trump, goal);
  if (proof !== UNKNOWN) return proof;
  proof = fromTurn(left, leader, 0, leader, goal);
  remember(left, leader, trump, goal, proof);
  return proof;
}

/** Searches the cards of the seat that plays at `turn`, from 0 to 3. */
export function fromTurn(
  left: number,
  seat: number,
  turn: number,
  winner: number,
  goal: number,
): Proof {
  const { trump } = searching;
  const led = suitIn(playedBy(left, (seat - turn) & 3));
  const end =
    turn === 0
      ? listLeads(left, seat, trump)
      : listReplies(left, seat, turn, led, trump, playedBy(left, winner), winner === (seat ^ 2));
  let failure = proofFor(seat ^ 1);
  // In each suit, the cards under this strength are known to fail, as one of them has.
  let floors = 0;
  for (let place = listFor(left, seat); place < end; place++) {
    const card = moveAt(place);
    const suit = suitIn(card);
    const strength = strengthIn(card);
    const top = bestEqual(held(left, seat, suit), strength);
    const floor = depthIn(floors, suit);
    if (top < floor) continue;
    const proof = afterCard(left, seat, turn, winner, goal, card);
    if (favours(proof, seat)) return proof;
    const lowestNeeded = 13 - depthIn(proof, suit);
    failure = joined(failure, proof);
    // The card stood for its equals, so a proof that rests on one of them rests on all.
    if (top >= lowestNeeded) failure = downTo(failure, suit, strength);
    else floors += deeperBy(lowestNeeded - floor, suit);
  }
  return failure;
}

/** Searches what follows one card. */
export function afterCard(
  left: number,
  seat: number,
  turn: number,
  winnerBefore: number,
  goal: number,
  card: CardCode,
): Proof {
  setPlayed(left, seat, card);
  const winner = winnerAfter(left, winnerBefore, seat);
  if (winner === seat) {
    // Any of its equals would do, and a proof that wins with the best of them rests on less.
    const suit = suitIn(card);
    setPlayed(left, seat, codeFor(suit, bestEqual(held(left, seat, suit), strengthIn(card))));
  }
  return turn === 3
    ? afterTrick(left, winner, goal)
    : fromTurn(left, (seat + 1) & 3, turn + 1, winner, goal);
}

function afterTrick(left: number, winner: number, goal: number): Proof {
  const rest = goal - 1 + (winner & 1);
  let proof;
  if (rest <= 0) proof = proofFor(0);
  else if (rest >= left) proof = proofFor(1);
  else {
    gatherTrick(left);
    proof = beforeTrick(left, fromLead(left - 1, winner, rest));
  }
  const card = playedBy(left, winner);
  const suit = suitIn(card);
  const wonByRank =
    suitIn(playedBy(left, winner ^ 1)) === suit ||
    suitIn(playedBy(left, winner ^ 2)) === suit ||
    suitIn(playedBy(left, winner ^ 3)) === suit;
  return wonByRank ? downTo(proof, suit, strengthIn(card)) : proof;
}
