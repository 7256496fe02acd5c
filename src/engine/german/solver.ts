// The second stage, solved exactly. Both hands are known by then, so only the order of the cards matters.
import { strengthOf, suitOf, SUITS, type Card } from '../tricks/card.ts';
import { cardPlayed, playableCards } from '../tricks/rules.ts';
import {
  above,
  countOf,
  highest,
  lowest,
  withoutLowest,
  type Holding,
} from '../tricks/search/holding.ts';
import { mean } from '../tricks/search/race.ts';
import { nextSeat, type Seat } from '../tricks/seat.ts';
import type { CardPosition } from '../tricks/state.ts';
import type { SolvedCards } from '../tricks/trick.ts';

/** A suit's cards from the lowest up, as a bit for each that names its seat, under a 1 that marks the end. */
type Row = number;

/** A card, by its row and its place in that. */
type Spot = readonly [suit: number, place: number];

/** The position that is being searched. Trumps come first. */
const rows = new Int32Array(SUITS.length);
const TRUMPS = 0;

/** The tricks in which an opponent is imagined to err. Each more doubles the work, for less and less. */
const FALLIBLE_TRICKS = 3;

const TABLE_BITS = 16;
/** For each position, two words of key and the least and most that its leader takes. They hold in any deal. */
const table = new Int32Array(4 << TABLE_BITS);

/** For each legal card, the tricks that its seat takes from here, the present one included, if both play perfectly. */
export function solveEnding(position: CardPosition): SolvedCards {
  const { hands, toPlay, trick } = position;
  const left = hands[toPlay].length;
  const valueOf = (card: Card): number => {
    if (trick.length > 0) {
      const after = cardPlayed(position, card);
      const tricks = leadersTricks(after);
      return after.toPlay === toPlay ? 1 + tricks : left - 1 - tricks;
    }
    setUp(position);
    const lead = spotOf(position, card);
    return mostOf(left, (need) => leadTakes(toPlay, left, need, ...lead));
  };
  return Object.fromEntries(playableCards(position).map((card) => [card, valueOf(card)]));
}

/** The tricks that a card can be expected to bring, if the opponent plays a few at random and the rest perfectly. */
export function hopeFor(position: CardPosition, card: Card): number {
  const { hands, toPlay: seat, trick } = position;
  const isOver = (left: number): boolean =>
    left <= Math.max(0, hands[seat].length - FALLIBLE_TRICKS);

  function fromLead(leader: Seat, left: number, lead: Spot): number {
    const hopes = choicesOf(nextSeat(leader, 2), lead).map((reply) =>
      afterTrick(leader, lead, reply, (winner) => fromWin(winner, left - 1)),
    );
    return leader === seat ? mean(hopes) : Math.max(...hopes);
  }

  /** It counts the trick that has just been won. */
  function fromWin(leader: Seat, left: number): number {
    const hopeOf = (lead: Spot): number => fromLead(leader, left, lead);
    if (leader !== seat && !isOver(left)) return mean(choicesOf(leader).map(hopeOf));
    const sure = mostOf(left, (need) => takes(leader, left, need));
    if (isOver(left)) return leader === seat ? 1 + sure : left - sure;
    const perfect = choicesOf(seat).filter((lead) => leadTakes(seat, left, sure, ...lead));
    return 1 + Math.max(...perfect.map(hopeOf));
  }

  const now = trick.length === 0 ? position : cardPlayed(position, card);
  setUp(now);
  const left = now.hands[seat].length;
  return now === position ? fromLead(seat, left, spotOf(now, card)) : fromWin(now.toPlay, left);
}

/** A seat's choices of a lead, or of a reply to one. */
function choicesOf(seat: Seat, lead?: Spot): Spot[] {
  const spots: Spot[] = [];
  rows.forEach((row, suit) => {
    for (let rest = choicesIn(row, seat); rest !== 0; rest = withoutLowest(rest))
      spots.push([suit, lowest(rest)]);
  });
  const following = spots.filter(([suit]) => suit === lead?.[0]);
  return following.length > 0 ? following : spots;
}

/** Values the position after a trick, and then takes the trick back. */
function afterTrick(
  leader: Seat,
  [suit, place]: Spot,
  [other, reply]: Spot,
  valueOf: (winner: Seat) => number,
): number {
  const before = rows.slice();
  const holds = other === suit ? place > reply : other !== TRUMPS;
  rows[suit] = without(rows[suit] as Row, place);
  rows[other] = without(rows[other] as Row, other === suit && !holds ? reply - 1 : reply);
  const value = valueOf(holds ? leader : nextSeat(leader, 2));
  rows.set(before);
  return value;
}

/** The tricks that the seat on lead takes from here, if both play perfectly. */
function leadersTricks(position: CardPosition): number {
  const { hands, toPlay } = position;
  const left = hands[toPlay].length;
  setUp(position);
  return mostOf(left, (need) => takes(toPlay, left, need));
}

/** How many cards of a holding must win when each of another's can beat only one. */
function unbeaten(own: Holding, other: Holding): number {
  for (let rivals = other; own !== 0; own = withoutLowest(own)) {
    rivals = above(rivals, lowest(own));
    if (rivals === 0) break;
    rivals = withoutLowest(rivals);
  }
  return countOf(own);
}

function rowFor({ deal }: CardPosition, card: Card): number {
  return SUITS.indexOf(suitOf(card)) ^ SUITS.findIndex((suit) => suit === deal.trump);
}

function spotOf(position: CardPosition, card: Card): Spot {
  const isBelow = (other: Card): boolean =>
    suitOf(other) === suitOf(card) && strengthOf(other) < strengthOf(card);
  return [rowFor(position, card), position.hands.flat().filter(isBelow).length];
}

function setUp(position: CardPosition): void {
  rows.fill(1);
  const cards = position.hands.flatMap((hand, seat) => hand.map((card) => ({ card, seat })));
  cards.sort((one, other) => strengthOf(other.card) - strengthOf(one.card));
  for (const { card, seat } of cards) {
    const suit = rowFor(position, card);
    rows[suit] = 2 * (rows[suit] as Row) + seat;
  }
}

/** The greatest number of tricks that passes a test, by halving. */
function mostOf(left: number, isTaken: (need: number) => boolean): number {
  let least = 0;
  for (let most = left; least < most;) {
    const need = (least + most + 1) >> 1;
    if (isTaken(need)) least = need;
    else most = need - 1;
  }
  return least;
}

function heldIn(row: Row, seat: Seat): Holding {
  return (seat === 1 ? row : ~row) & ((1 << highest(row)) - 1);
}

/** A seat's cards in a row, with only the lowest of any that touch. */
function choicesIn(row: Row, seat: Seat): Holding {
  const held = heldIn(row, seat);
  return held & ~(held << 1);
}

function without(row: Row, place: number): Row {
  return ((row >> (place + 1)) << place) | (row & ((1 << place) - 1));
}

/** Whether the leader can take some of the tricks that are left. */
function takes(leader: Seat, left: number, need: number): boolean {
  const own = heldIn(rows[TRUMPS] as Row, leader);
  const other = heldIn(rows[TRUMPS] as Row, nextSeat(leader, 2));
  if (need <= unbeaten(own, other)) return true;
  if (need > left - unbeaten(other, own)) return false;

  const low = (rows[0] as Row) | ((rows[1] as Row) << 14) | (leader << 28);
  const high = (rows[2] as Row) | ((rows[3] as Row) << 14);
  const at = 4 * (Math.imul(Math.imul(low, 0x9e3779b1) + high, 0x85ebca6b) >>> (32 - TABLE_BITS));
  const isKnown = table[at] === low && table[at + 1] === high;
  const least = isKnown ? (table[at + 2] as number) : 0;
  const most = isKnown ? (table[at + 3] as number) : left;
  if (need <= least || need > most) return need <= least;

  const isTaken = someLeadTakes(leader, left, need);
  table[at] = low;
  table[at + 1] = high;
  table[at + 2] = isTaken ? need : least;
  table[at + 3] = isTaken ? most : need - 1;
  return isTaken;
}

function someLeadTakes(leader: Seat, left: number, need: number): boolean {
  for (let suit = rows.length - 1; suit >= 0; suit--) {
    let leads = choicesIn(rows[suit] as Row, leader);
    for (; leads !== 0; leads ^= 1 << highest(leads))
      if (leadTakes(leader, left, need, suit, highest(leads))) return true;
  }
  return false;
}

/** Whether a lead brings the leader its tricks against every reply. */
function leadTakes(leader: Seat, left: number, need: number, suit: number, place: number): boolean {
  const row = rows[suit] as Row;
  const follower = nextSeat(leader, 2);
  let replies = choicesIn(row, follower);
  let holds = true;
  if (replies === 0) {
    rows[suit] = without(row, place);
    for (let other = 0; holds && other < rows.length; other++) {
      const full = rows[other] as Row;
      for (replies = choicesIn(full, follower); holds && replies !== 0;) {
        rows[other] = without(full, lowest(replies));
        holds = takesAfter(leader, left, need, other !== TRUMPS);
        replies = withoutLowest(replies);
      }
      rows[other] = full;
    }
  }
  while (holds && replies !== 0) {
    // The cheapest winner is the likeliest answer.
    const reply = lowest(above(replies, place) || replies);
    rows[suit] = without(without(row, Math.max(place, reply)), Math.min(place, reply));
    holds = takesAfter(leader, left, need, place > reply);
    replies ^= 1 << reply;
  }
  rows[suit] = row;
  return holds;
}

function takesAfter(leader: Seat, left: number, need: number, hasWon: boolean): boolean {
  return hasWon
    ? takes(leader, left - 1, need - 1)
    : !takes(nextSeat(leader, 2), left - 1, left - need);
}
