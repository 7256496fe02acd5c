import { cardName, PACK, sorted, type Card } from '../../tricks/card.ts';
import { parseHand, splitPbn, type Hands } from '../../tricks/pbn.ts';
import { bySeat, COMPASS, seatAfter, SEATS } from '../../tricks/seat.ts';
import { capitalised, counted } from '../../words.ts';
import { HAND_SIZE } from '../settings.ts';

const LONGEST_DEAL = 1000;
const UNKNOWN = /^[-?.]*$/;
const MOST_CARDS_NAMED = 3;

/** A whole deal; or what a deal lacks that was never meant to be whole; or what is wrong with one. */
export type BoardHands = { hands: Hands } | { lack: string } | { fault: string };

/** Reads the value of a Deal tag. One missing hand gets the cards that the others leave. */
export function handsOfBoard(text: string): BoardHands {
  if (text.length > LONGEST_DEAL) return { fault: 'It is far too long for a deal.' };
  if (UNKNOWN.test(text)) return { lack: 'It has no cards.' };
  const split = splitPbn(text);
  if ('fault' in split) return split;
  if (split.written.length > SEATS.length) return { fault: 'It has more than four hands.' };

  const hands = bySeat((): Card[] => []);
  for (const [place, written] of split.written.entries()) {
    const hand = UNKNOWN.test(written) ? { cards: [] } : parseHand(written);
    if ('fault' in hand) return hand;
    hands[seatAfter(split.first, place)] = hand.cards;
  }
  return completed(hands);
}

function completed(hands: Hands): BoardHands {
  const given = hands.filter((hand) => hand.length > 0);
  if (given.length < SEATS.length - 1)
    return { lack: `It has ${counted(given.length, 'hand')}, and three are needed.` };
  const cards = given.flat();
  const size = given[0]?.length ?? 0;
  if (size < HAND_SIZE && given.every((hand) => hand.length === size))
    return { lack: `Its hands have ${counted(size, 'card')} each, not ${HAND_SIZE}.` };

  const dealt = new Set(cards);
  const left = PACK.filter((card) => !dealt.has(card));
  const doubled = new Set(cards.filter((card, place) => cards.indexOf(card) !== place));
  const faults = [
    ...tell([...doubled], 'is dealt twice'),
    ...tell(given.length === SEATS.length ? left : [], 'is missing'),
    ...SEATS.filter((seat) => ![0, HAND_SIZE].includes(hands[seat].length)).map(
      (seat) =>
        `${capitalised(COMPASS[seat])} has ${counted(hands[seat].length, 'card')}, not ${HAND_SIZE}.`,
    ),
  ];
  if (faults.length > 0) return { fault: faults.join(' ') };
  return { hands: bySeat((seat) => sorted(hands[seat].length > 0 ? hands[seat] : left)) };
}

function tell(cards: readonly Card[], fault: string): string[] {
  return cards
    .slice(0, MOST_CARDS_NAMED)
    .map((card) => `The ${cardName(card).toLowerCase()} ${fault}.`);
}
