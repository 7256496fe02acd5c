import { MAX_BOARDS_BYTES, refuseUnreadable } from '../../files/access.ts';
import {
  error,
  isError,
  MOST_PROBLEMS,
  reading,
  warning,
  type Problem,
  type Reading,
} from '../../files/problem.ts';
import { cardName, PACK, sorted, type Card, type Suit } from '../../tricks/card.ts';
import { byFourSeats, COMPASS, FOUR_SEATS, seatAfter } from '../../tricks/fourSeats.ts';
import { parseHand, splitPbn } from '../../tricks/pbn.ts';
import type { Seat } from '../../tricks/seat.ts';
import { MOST_DEALS } from '../../tricks/settings.ts';
import type { Hands } from '../../tricks/state.ts';
import { compassPoint, suitOr } from '../../tricks/values.ts';
import { capitalised, counted, quoted } from '../../words.ts';
import type { PbnBoard } from '../deal.ts';
import { HAND_SIZE } from '../settings.ts';
import { gamesIn, type Note, type Tag } from './games.ts';

const LONGEST_DEAL = 1000;
const MOST_CARDS_NAMED = 3;
const NOT_TOLD = /^[-?.]*$/;
const PASSED_OUT = /^(p|ap|(all ?)?pass(ed)?( ?out)?)$/i;
/** A level and a strain, then perhaps doubles and the declarer. SA is French for no trumps. */
const CONTRACT = /^[1-7] ?(NT|SA|[NSHDC♠♥♦♣])[XR]{0,2}[NESW]?(?![A-Z])/i;
const strain = suitOr({ NT: null, N: null, SA: null });

/** The boards of a PBN text, in order. A deal that is repeated for another table is one board. */
export function readBoards(text: string): Reading<PbnBoard[]> {
  const refusal = refuseUnreadable(text, MAX_BOARDS_BYTES);
  if (refusal) return refusal;
  const problems: Problem[] = [];
  const note: Note = (problem) => {
    if (isError(problem) || problems.length <= MOST_PROBLEMS) problems.push(problem);
  };
  const boards: PbnBoard[] = [];
  const isRepeat = repeatFinder();
  let count = 0;
  for (const game of gamesIn(text, note)) {
    const told = (name: string): Tag[] =>
      game.filter((tag) => tag.name === name && !NOT_TOLD.test(tag.value));
    const [[board], [dealer], [deal]] = [told('board'), told('dealer'), told('deal')];
    const line = (game.find(({ name }) => name === 'deal') ?? board)?.line;
    if (!board && !game.some(({ name }) => name === 'deal')) {
      const stray = dealer ?? told('contract')[0];
      if (stray) note(passedOver(stray, 'No deal goes with it.'));
      continue;
    }
    const dealt = deal ? handsIn(deal.value) : { lack: 'It has no cards.' };
    const cards = 'hands' in dealt ? String(dealt.hands) : deal?.value;
    if (isRepeat(cards, board?.value, dealer && compassPoint.parse(dealer.value))) continue;

    count++;
    const number = Number(/[1-9]\d{0,8}/.exec(board?.value ?? '')?.[0] ?? count);
    if ('lack' in dealt) note(warning(`Board ${number} is skipped. ${dealt.lack}`, line));
    else if ('fault' in dealt) note(error(`Board ${number} is wrong. ${dealt.fault}`, line));
    else if (boards.length === MOST_DEALS) {
      problems.push(warning(`Only the first ${MOST_DEALS} boards are played.`, line));
      break;
    } else {
      boards.push({
        number,
        hands: dealt.hands,
        dealer: firstOf(told('dealer'), dealerIn, note),
        trump: firstOf(told('contract'), trumpIn, note),
      });
    }
    if (problems.length > 2 * MOST_PROBLEMS) break;
  }
  if (boards.length === 0 && !problems.some(isError))
    note(error('The file has no board to play. A board needs a tag such as [Deal "N:…"].'));
  return reading(boards, problems);
}

/** Knows an earlier board at another table: the same cards under no other number or dealer, or just its number. */
function repeatFinder(): (cards?: string, label?: string, dealer?: Seat) => boolean {
  const labels = new Set<string | undefined>();
  const known = new Map<string | undefined, { label?: string; dealer?: Seat }[]>();
  const agree = <Value>(one?: Value, other?: Value): boolean => (one ?? other) === (other ?? one);
  return (cards, label, dealer) => {
    const alike = known.get(cards) ?? [];
    const isRepeat =
      cards === undefined
        ? labels.has(label)
        : alike.some((each) => agree(each.label, label) && agree(each.dealer, dealer));
    labels.add(label);
    if (!isRepeat && alike.length < MOST_DEALS) known.set(cards, [...alike, { label, dealer }]);
    return isRepeat;
  };
}

/** The first value that some tags of one name give. */
function firstOf<Value>(
  tags: readonly Tag[],
  read: (tag: Tag, note: Note) => Value | undefined,
  note: Note,
): Value | undefined {
  let first: Value | undefined;
  for (const tag of tags) {
    const value = read(tag, note);
    if (first === undefined) first = value;
    else if (value !== undefined && value !== first)
      note(passedOver(tag, 'The board has one already.'));
  }
  return first;
}

function dealerIn(tag: Tag, note: Note): Seat | undefined {
  const seat = compassPoint.parse(tag.value);
  if (seat === undefined) note(passedOver(tag, 'It must be N, E, S or W.'));
  return seat;
}

function trumpIn(tag: Tag, note: Note): Suit | null | undefined {
  if (PASSED_OUT.test(tag.value)) return undefined;
  const trump = strain.parse(CONTRACT.exec(tag.value)?.[1] ?? '');
  if (trump === undefined) note(passedOver(tag, 'It must be one such as 4H, 3NT or Pass.'));
  return trump;
}

function passedOver({ name, value, line }: Tag, reason: string): Problem {
  return warning(`The ${name} ${quoted(value)} has no effect. ${reason}`, line);
}

/** A whole deal; or what a deal lacks that was never meant to be whole; or what is wrong with one. */
type BoardHands = { hands: Hands } | { lack: string } | { fault: string };

/** Reads the value of a Deal tag. One missing hand gets the cards that the others leave. */
function handsIn(text: string): BoardHands {
  if (text.length > LONGEST_DEAL) return { fault: 'It is far too long for a deal.' };
  const split = splitPbn(text);
  if ('fault' in split) return split;
  if (split.written.length > FOUR_SEATS.length) return { fault: 'It has more than four hands.' };

  const hands = byFourSeats((): Card[] => []);
  for (const [place, written] of split.written.entries()) {
    const hand = NOT_TOLD.test(written) ? { cards: [] } : parseHand(written);
    if ('fault' in hand) return hand;
    hands[seatAfter(split.first, place)].push(...hand.cards);
  }
  return completed(hands);
}

function completed(hands: Hands): BoardHands {
  const given = hands.filter((hand) => hand.length > 0);
  if (given.length < FOUR_SEATS.length - 1)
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
    ...tell(given.length === FOUR_SEATS.length ? left : [], 'is missing'),
    ...FOUR_SEATS.filter((seat) => ![0, HAND_SIZE].includes(hands[seat].length)).map(
      (seat) =>
        `${capitalised(COMPASS[seat])} has ${counted(hands[seat].length, 'card')}, not ${HAND_SIZE}.`,
    ),
  ];
  if (faults.length > 0) return { fault: faults.join(' ') };
  return { hands: byFourSeats((seat) => sorted(hands[seat].length > 0 ? hands[seat] : left)) };
}

function tell(cards: readonly Card[], fault: string): string[] {
  return cards
    .slice(0, MOST_CARDS_NAMED)
    .map((card) => `The ${cardName(card).toLowerCase()} ${fault}.`);
}
