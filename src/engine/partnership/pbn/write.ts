import { sorted, suitOf, SUITS, type Card } from '../../tricks/card.ts';
import { COMPASS, FOUR_SEATS, seatAfter } from '../../tricks/fourSeats.ts';
import type { BySeat, Seat } from '../../tricks/seat.ts';
import { dealsSoFar, isPastRecord, type Played } from '../../tricks/state.ts';
import type { Play } from '../../tricks/trick.ts';
import { capitalised, printable } from '../../words.ts';
import type { PartnershipDeal } from '../deal.ts';
import type { PartnershipState } from '../rules.ts';
import { HAND_SIZE } from '../settings.ts';
import { tricksOfSides } from '../sides.ts';

const HEAD = ['% PBN 2.1', '% EXPORT', '%Content-type: text/x-pbn; charset=ISO-8859-1'];
const NOT_LATIN_1 = /[^ -~\xa0-\xff]/gu;
const WEST = 1;
/** In characters. Even with every one escaped, the line stays within the standard's 255. */
const LONGEST_NAME = 120;

/** A game's deals so far, with their play, in the export format of PBN 2.1, which is in ISO 8859-1. */
export function pbnOf(state: PartnershipState): Uint8Array {
  const deals = dealsSoFar(state).filter(
    ({ plays }, number) => number === 0 || plays.length > 0 || !isPastRecord(state),
  );
  const boards = deals.map((deal, number) => [
    ...tagsOf(deal, deal.board ?? number + 1, state.settings.names),
    ...playOf(deal, number === state.pastDeals.length ? state.trick : []),
    '',
  ]);
  const text = [...HEAD, ...boards.flat()].join('\r\n');
  return Uint8Array.from(text, (character) => character.charCodeAt(0));
}

/** The fifteen tags that every board must have, in the standard's order. */
function tagsOf(deal: Played<PartnershipDeal>, number: number, names: BySeat<string>): string[] {
  const { dealer, hands, trump, tricks, turnUp } = deal;
  const dealt = clockwiseFrom(dealer).map((seat) => handText(hands[seat]));
  return [
    tag('Event', 'Partnership Whist'),
    tag('Site', '?'),
    tag('Date', '????.??.??'),
    tag('Board', number),
    ...clockwiseFrom(WEST).map((seat) => tag(capitalised(COMPASS[seat]), asText(names[seat]))),
    tag('Dealer', pointOf(dealer)),
    tag('Vulnerable', 'None'),
    tag('Deal', `${pointOf(dealer)}:${dealt.join(' ')}`),
    tag('Scoring', '?'),
    // With the dealer as declarer, the same seat leads as in Whist.
    tag('Declarer', pointOf(dealer)),
    tag('Contract', `1${trump ?? 'NT'}`),
    tag('Result', tricks.length === HAND_SIZE ? tricksOfSides(tricks)[dealer] : '?'),
    ...(turnUp ? [`{Turned up: ${cardText(turnUp)}}`] : []),
  ];
}

/** A row for each trick. A seat keeps its column, whoever leads. */
function playOf(
  { leader, tricks }: Played<PartnershipDeal>,
  unfinished: readonly Play[],
): string[] {
  const rows = [...tricks.map(({ plays }) => plays), unfinished]
    .filter((plays) => plays.length > 0)
    .map((plays) =>
      clockwiseFrom(leader)
        .map((seat) => plays.find((play) => play.seat === seat))
        .map((play) => (play ? cardText(play.card) : '-'))
        .join(' '),
    );
  if (rows.length === 0) return [];
  return [tag('Play', pointOf(leader)), ...rows, ...(tricks.length < HAND_SIZE ? ['*'] : [])];
}

function asText(name: string): string {
  // A letter that the character set lacks loses its accent, or else is a question mark.
  const short = printable(name)
    .normalize()
    .replace(NOT_LATIN_1, (letter) => letter.normalize('NFD').replace(/\p{M}/gu, ''))
    .replace(NOT_LATIN_1, '?')
    .slice(0, LONGEST_NAME);
  // A value that starts with "#" would be taken from the board before.
  return short.replace(/["\\]/g, '\\$&').replace(/^#/, ' #');
}

function handText(hand: readonly Card[]): string {
  const cards = sorted(hand);
  return SUITS.map((suit) =>
    cards.flatMap((card) => (suitOf(card) === suit ? card.charAt(0) : [])).join(''),
  ).join('.');
}

const tag = (name: string, value: string | number): string => `[${name} "${value}"]`;
const cardText = (card: Card): string => suitOf(card) + card.charAt(0);
const pointOf = (seat: Seat): string => COMPASS[seat].charAt(0).toUpperCase();
const clockwiseFrom = (first: Seat): Seat[] => FOUR_SEATS.map((turn) => seatAfter(first, turn));
