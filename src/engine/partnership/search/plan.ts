import { lowestEqual, worthTrying, type SearchPlan } from '../../tricks/advice.ts';
import { ofSuit, strengthOf, suitOf, type Card } from '../../tricks/card.ts';
import { NO_TRUMPS } from '../../tricks/search/position.ts';
import { byCode } from '../../tricks/search/race.ts';
import { hasSequence, leadFrom } from '../book/leading.ts';
import {
  bitOf,
  countOf,
  strengthIn,
  decode,
  encode,
  suitIn,
  type CardCode,
} from '../../tricks/search/holding.ts';
import { legalCards } from '../../tricks/trick.ts';
import { bookCard, isMaster, isPartnerSafe, lowCard } from '../book/book.ts';
import { conventionAt, isConventional } from '../book/conventions.ts';
import { bookPositionOf, PARTNER, TEN, type BookPosition } from '../book/position.ts';
import type { PartnershipKnowledge } from '../player.ts';
import { playoutsAndEndings, SOLVED_TRICKS } from './playouts.ts';

/** How much better than the book's card another must be, in tricks. The book's is easier to read. */
const OFF_BOOK = 0.06;
/** For a card that would make a partner wince, which luck in the guesses must not pick. */
const STARTLING = 0.3;

/** What `expert` searches, for the seat whose turn it is. The book's card is the one to beat. */
export function planFor(knowledge: PartnershipKnowledge): SearchPlan {
  const { hand, trick } = knowledge;
  const now = bookPositionOf(knowledge);
  const book = decode(bookCard(now));
  const allowed = conventionAt(knowledge)?.cards ?? hand;
  const others = (
    trick.length === 0 ? leadsIn(knowledge) : worthTrying(knowledge, legalCards(hand, trick))
  )
    .filter((card) => allowed.includes(card) && !drawsPartnersTrumps(now, encode(card)))
    .filter((card) => !isConventional(knowledge) || !isWayward(now, encode(card), encode(book)))
    .filter((card) => lowestEqual(knowledge, card) !== lowestEqual(knowledge, book))
    .sort((one, other) => strengthOf(one) - strengthOf(other));
  const handicaps = new Map(
    others.map(encode).map((card) => [card, isStartling(now, card) ? STARTLING : OFF_BOOK]),
  );
  return {
    contenders: [book, ...others],
    sure: [],
    ...budgetFor(hand.length),
    start: (random) => byCode(playoutsAndEndings(knowledge, handicaps, random)),
  };
}

/** A sample that is solved costs far more than a playout, above all in a long ending. */
function budgetFor(tricksLeft: number): Pick<SearchPlan, 'raceLength' | 'fewestSamples'> {
  if (tricksLeft > SOLVED_TRICKS) return { raceLength: 8, fewestSamples: 200 };
  return { raceLength: tricksLeft === SOLVED_TRICKS ? 0.5 : 1.2, fewestSamples: 40 };
}

/** The top and the bottom of each suit, and the top of each run of honours. */
function leadsIn(knowledge: PartnershipKnowledge): Card[] {
  const { hand } = knowledge;
  return hand.filter((card) => {
    const suit = ofSuit(hand, suitOf(card));
    const equals = suit.filter(
      (one) => lowestEqual(knowledge, one) === lowestEqual(knowledge, card),
    );
    const top = equals[0] as Card;
    const bottom = equals.at(-1) as Card;
    if (strengthOf(top) > TEN) return card === top;
    return bottom === suit.at(-1) ? card === bottom : card === suit[0];
  });
}

/** Whether a card leads trumps that only partner can hold. */
function drawsPartnersTrumps(position: BookPosition, card: CardCode): boolean {
  const { trickSize, trump } = position;
  if (trickSize !== 0 || suitIn(card) !== trump) return false;
  return position.against(trump) === 0 && position.mayHold(PARTNER, trump) !== 0;
}

/** Whether the lead of a suit may let one opponent trump while the other discards. */
function givesRuffAndDiscard(position: BookPosition, suit: number): boolean {
  return position.against(suit) === 0 && position.against(position.trump) !== 0;
}

/**
 * Whether a card strays from the book's in a way that a partner would misread: it opens a short suit
 * with an unsupported honour, leads away from a winner that may be trumped later, gives a ruff and
 * a discard, lets an opponent's winner go untrumped, or follows low without the call that is due.
 */
function isWayward(position: BookPosition, card: CardCode, book: CardCode): boolean {
  const { trickSize, trump } = position;
  const suit = suitIn(card);
  const held = position.held(suit);
  if (position.following() !== 0) return card < lowCard(position, suit);
  if (trickSize !== 0)
    return suit !== trump && suitIn(book) === trump && isMaster(position, position.best());
  if (givesRuffAndDiscard(position, suit)) return true;
  if (position.wasLed(suit))
    return (
      trump !== NO_TRUMPS && suit !== trump && suit === suitIn(book) && isMaster(position, book)
    );
  // A partner reads a low card as length without touching honours, and the top trump as a wish for more.
  const usual = leadFrom(position, suit);
  if (card < usual || (card > usual && suit === trump && isMaster(position, card))) return true;
  return (
    countOf(held) === 2 &&
    strengthIn(card) > TEN &&
    !isMaster(position, card) &&
    !hasSequence(position, suit)
  );
}

/**
 * Whether a card that is not the book's is an opening lead, gives a ruff and a discard, takes a trick
 * that is safely partner's, gives up one that the last hand could win, or throws away a winner or a trump.
 */
function isStartling(position: BookPosition, card: CardCode): boolean {
  const { trickSize, led, trump } = position;
  const suit = suitIn(card);
  if (trickSize === 0) return position.openings === 0 || givesRuffAndDiscard(position, suit);
  if (position.winners(suit) & bitOf(card)) return isPartnerSafe(position);
  if (trickSize === 3 && !position.isPartnerWinning() && canWin(position)) return true;
  return suit !== led && (suit === trump || isMaster(position, card));
}

function canWin(position: BookPosition): boolean {
  if (position.following() !== 0) return position.winners(position.led) !== 0;
  return position.trumps() !== 0 && position.winners(position.trump) !== 0;
}
