import { LEVELS } from '../play/playerTypes.ts';
import { firstReason, type Checks, type Reason, type Sentences } from '../play/reason.ts';
import {
  cardName,
  PACK,
  rankName,
  strengthOf,
  SUIT_NAMES,
  suitOf,
  type Card,
} from '../tricks/card.ts';
import { FOUR_SEATS } from '../tricks/fourSeats.ts';
import type { CardRemarks } from '../tricks/hints.ts';
import { decode, encode, suitIn } from '../tricks/search/holding.ts';
import { trumpCode } from '../tricks/search/position.ts';
import type { Play } from '../tricks/trick.ts';
import { whose } from '../words.ts';
import { BookPosition, PARTNER, SELF, TEN } from './book/position.ts';
import { CONVENTION_TRICKS, FIRST_BOOK_LEVEL } from './players/conventions.ts';
import type { PartnershipState } from './rules.ts';
import { HAND_SIZE } from './settings.ts';

// What a card says by convention. It is read from the cards played alone, so anyone may be told.

/** The types of computer player that keep the conventions. */
export const KEEPERS: readonly string[] = [
  'smart',
  'expert',
  ...LEVELS.slice(FIRST_BOOK_LEVEL - 1),
];
const PEOPLE = ['human', 'guest'];

/** A card as the table sees it played. The position holds no hand. */
interface Seen extends Play {
  readonly position: BookPosition;
  readonly suit: number;
  readonly earlier: readonly Play[];
}

type Meaning = Reason<typeof CHECKS>;

/** The first of these that holds is the meaning. */
const CHECKS = {
  call({ position, seat, card, earlier }) {
    const after = new BookPosition().copy(position);
    after.play(encode(card));
    const first = earlier.find((play) => play.seat === seat && suitOf(play.card) === suitOf(card));
    return first && after.callers !== position.callers && { first: first.card };
  },
  answer: (seen) => leadsFirst(seen) && isTrump(seen) && seen.position.hasCalled(PARTNER) && {},
  returned: (seen) => leadsFirst(seen) && seen.position.opened(PARTNER, seen.suit) && {},
  trumps: (seen) => opens(seen) && isTrump(seen) && {},
  sequence(seen) {
    const { card, earlier } = seen;
    const [above, next] = [unplayedBeside(seen, 1), unplayedBeside(seen, -1)];
    const isHonour = strengthOf(card) > TEN;
    return opens(seen) && isHonour && above && next && { next, mayBeShort: earlier.length > 0 };
  },
  longSuit: ({ card, earlier }) => earlier.length === 0 && strengthOf(card) <= TEN && {},
  newSuit: (seen) => opens(seen) && {},
  cannotBeat(seen) {
    const { position, card } = seen;
    if (!isThirdHand(seen) || position.isPartnerWinning() || position.wouldTop(encode(card)))
      return false;
    return (
      suitIn(position.best()) === seen.suit &&
      unplayedAbove(seen) && { top: decode(position.best()) }
    );
  },
  lowestOfEquals(seen) {
    const { position } = seen;
    const below = unplayedBeside(seen, -1);
    const isBid = isThirdHand(seen) && !position.isPartnerWinning();
    return isBid && below && position.wouldTop(encode(below)) && { below };
  },
} satisfies Checks<Seen>;

const isTrump = ({ position, suit }: Seen): boolean => suit === position.trump;
const opens = ({ position, suit }: Seen): boolean =>
  position.trickSize === 0 && !position.wasLed(suit);
const isThirdHand = ({ position, suit }: Seen): boolean =>
  position.trickSize === 2 && suit === position.led;
/** Whether a card is its player's first lead of its suit. */
const leadsFirst = ({ position, suit }: Seen): boolean =>
  position.trickSize === 0 && ((position.suitsLedBy(SELF) >> suit) & 1) === 0;

/** The card some ranks above the one seen, unless it has been played. */
function unplayedBeside({ card, earlier }: Seen, ranks: number): Card | undefined {
  const other = PACK[PACK.indexOf(card) - ranks];
  const isOut =
    other && suitOf(other) === suitOf(card) && !earlier.some((play) => play.card === other);
  return isOut ? other : undefined;
}

/** Whether a card that would beat the best of the trick in its suit has yet to be played. */
function unplayedAbove({ position, earlier }: Seen): boolean {
  return PACK.some(
    (card) => position.wouldTop(encode(card)) && !earlier.some((play) => play.card === card),
  );
}

/** The cards of the present deal that have a meaning, whoever played them. */
export function* readCards({
  deal,
  trick,
}: PartnershipState): Generator<Play & { meaning: Meaning }> {
  if (deal.hands[0].length < HAND_SIZE) return;
  const plays = [...deal.tricks.flatMap((each) => each.plays), ...trick];
  const position = Object.assign(new BookPosition(), {
    trump: trumpCode(deal.trump),
    toPlay: deal.leader,
  });
  for (const [place, play] of plays.slice(0, CONVENTION_TRICKS * FOUR_SEATS.length).entries()) {
    const code = encode(play.card);
    const seen = { ...play, position, suit: suitIn(code), earlier: plays.slice(0, place) };
    const meaning = firstReason(CHECKS, seen);
    if (meaning) yield { ...play, meaning };
    position.play(code);
  }
}

/** Those meanings in words. A person's card only "would" have one, and other players' have none. */
export function meaningsIn(state: PartnershipState): CardRemarks {
  const { names, players } = state.settings;
  const remarks: CardRemarks = {};
  for (const { seat, card, meaning } of readCards(state)) {
    const isPerson = PEOPLE.includes(players[seat]);
    if (!isPerson && !KEEPERS.includes(players[seat])) continue;
    const says = (verb: string): string => (isPerson ? `would ${verb}` : `${verb}s`);
    const predicate = predicatesOf(card, says)[meaning.kind](meaning as never);
    remarks[card] = `${whose(names[seat])} ${cardName(card).toLowerCase()} ${predicate}.`;
    if (meaning.kind === 'call') remarks[meaning.first] = remarks[card];
  }
  return remarks;
}

function predicatesOf(card: Card, says: (verb: string) => string): Sentences<Meaning> {
  const suits = SUIT_NAMES[suitOf(card)];
  return {
    call: ({ first }) => `${says('call')} for trumps, since it comes after the ${rankName(first)}`,
    answer: () => `${says('answer')} partner's call for trumps`,
    returned: () => `${says('return')} partner's lead of ${suits}`,
    trumps: () => `${says('ask')} partner to lead trumps back, and often comes from five or more`,
    sequence: ({ next, mayBeShort }) =>
      `${says('show')} the ${rankName(next)}${mayBeShort ? ', or else a suit of one or two cards' : ''}`,
    longSuit: () => `${says('show')} a long suit: four or more, or the longest that is not trumps`,
    newSuit: () => `${says('invite')} partner to lead ${suits} back`,
    cannotBeat: ({ top }) =>
      `${says('show')} no card above the ${rankName(top)}, since third hand plays high`,
    lowestOfEquals: ({ below }) =>
      `${says('show')} that the ${rankName(below)} is in another hand, since third hand plays the lowest of equal cards`,
  };
}
