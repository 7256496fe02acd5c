import { MAX_BOARDS_BYTES, refuseUnreadable } from '../../files/limits.ts';
import {
  error,
  isError,
  MOST_PROBLEMS,
  reading,
  warning,
  type Problem,
  type Reading,
} from '../../files/problem.ts';
import type { Suit } from '../../tricks/card.ts';
import type { Seat } from '../../tricks/seat.ts';
import { compassPoint, suitOr } from '../../tricks/values.ts';
import { quoted } from '../../words.ts';
import type { Board } from '../deal.ts';
import { MOST_DEALS } from '../settings.ts';
import { handsOfBoard } from './hands.ts';
import { sheetsIn, type Sheet } from './sheets.ts';
import type { Tag } from './tags.ts';

const NOT_TOLD = /^[-?]*$/;
const PASSED_OUT = /^(p|ap|(all ?)?pass(ed)?( ?out)?)$/i;
/** A level and a strain, then perhaps doubles and the declarer. SA is French for no trumps. */
const CONTRACT = /^[1-7] ?(NT|SA|[NSHDC♠♥♦♣])[XR]{0,2}[NESW]?(?![A-Z])/i;
const strain = suitOr({ NT: null, N: null, SA: null });

/** A board of a file, with what the file calls it: "Board 7". */
export interface NamedBoard extends Board {
  readonly name: string;
}

type Note = (problem: Problem) => void;

/** The boards of a PBN text, in order. A deal that is repeated for another table is one board. */
export function readBoards(text: string): Reading<NamedBoard[]> {
  const refusal = refuseUnreadable(text, MAX_BOARDS_BYTES);
  if (refusal) return refusal;
  const problems: Problem[] = [];
  const note: Note = (problem) => {
    if (isError(problem) || problems.length <= MOST_PROBLEMS) problems.push(problem);
  };
  const boards = new Map<string, NamedBoard>();
  for (const { sheet, name } of newSheetsIn(text)) {
    const dealt = handsOfBoard(sheet.deal?.value ?? '');
    const line = (sheet.deal ?? sheet.board)?.line;
    if ('lack' in dealt) note(warning(`${name} is skipped. ${dealt.lack}`, line));
    else if ('fault' in dealt) note(error(`${name} is wrong. ${dealt.fault}`, line));
    else if (!boards.has(String(dealt.hands))) {
      if (boards.size === MOST_DEALS) {
        problems.push(warning(`Only the first ${MOST_DEALS} boards are played.`));
        break;
      }
      const dealer = dealerIn(sheet.dealer, note);
      const trump = trumpIn(sheet.contract, note);
      boards.set(String(dealt.hands), { name, hands: dealt.hands, dealer, trump });
    }
    if (problems.length > 2 * MOST_PROBLEMS) break;
  }
  if (boards.size === 0 && !problems.some(isError))
    note(error('The file has no board to play. A board needs a tag such as [Deal "N:…"].'));
  return reading([...boards.values()], problems);
}

/** The sheets that do not just repeat a board, so that none is read or faulted twice. */
function* newSheetsIn(text: string): Generator<{ sheet: Sheet; name: string }> {
  const deals = new Set<string>();
  const numbers = new Set<string>();
  let count = 0;
  for (const sheet of sheetsIn(text)) {
    const number = sheet.board?.value ?? '';
    const deal = sheet.deal?.value ?? '';
    const isNew = NOT_TOLD.test(deal)
      ? !numbers.has(number) && (sheet.board ?? sheet.deal) !== undefined
      : !deals.has(deal);
    deals.add(deal);
    numbers.add(number);
    if (!isNew) continue;
    count++;
    yield { sheet, name: `Board ${/^\w[\w .-]{0,19}$/.test(number) ? number : count}` };
  }
}

function dealerIn(tag: Tag | undefined, note: Note): Seat | undefined {
  if (!tag || NOT_TOLD.test(tag.value)) return undefined;
  const seat = compassPoint.parse(tag.value);
  if (seat === undefined) note(passedOver(tag, 'N, E, S or W'));
  return seat;
}

function trumpIn(tag: Tag | undefined, note: Note): Suit | null | undefined {
  if (!tag || NOT_TOLD.test(tag.value) || PASSED_OUT.test(tag.value)) return undefined;
  const trump = strain.parse(CONTRACT.exec(tag.value)?.[1] ?? '');
  if (trump === undefined) note(passedOver(tag, 'one such as 4H, 3NT or Pass'));
  return trump;
}

function passedOver({ name, value, line }: Tag, allowed: string): Problem {
  return warning(`The ${name} ${quoted(value)} has no effect. It must be ${allowed}.`, line);
}
