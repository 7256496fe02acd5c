import { cardName, SUIT_NAMES } from '../../engine/tricks/card.ts';
import { moveInWords } from '../../engine/tricks/moveText.ts';
import type { Seat } from '../../engine/tricks/seat.ts';
import { does, pronounOf, whose } from '../../engine/words.ts';
import type { TrickAdvice, TrickBoard, TrickPageTypes } from '../../protocol/games/tricks.ts';
import { atTable, puzzleOf, type LiveSnapshot, type Snapshot } from '../gamePage.ts';
import { isTouchScreen } from '../ui/input.ts';
import type { TrickLook } from './look.ts';

/** What is happening at the table, in a sentence. */
export function statusOf<Board extends TrickBoard>(
  look: TrickLook<Board>,
  snapshot: Snapshot<TrickPageTypes<Board>>,
): string {
  if (snapshot.page === 'replay') return snapshot.replay.caption;
  const verdict = puzzleOf(snapshot)?.verdict;
  if (verdict) return verdict;
  const { board, singleClick } = snapshot;
  const { isPaused, advice } = atTable(snapshot) ?? {};
  if (advice) return `${sayHint(advice)} The numbers are expected ${unitOf(look)}.`;
  const { seats, trickWinner, toPlay, viewer, trick } = board;
  if (trickWinner !== null) return `${does(nameAt(snapshot, trickWinner), 'win')} the trick`;
  if (toPlay === null) return 'The game is over';
  const name = nameAt(snapshot, toPlay);
  const task = look.task?.(board);
  const turn = `${whose(name)} ${task?.name ?? (trick.length === 0 ? 'lead' : 'turn')}`;
  if (toPlay === viewer)
    return task?.limit
      ? `${turn}. ${task.limit}`
      : `${turn}: ${task?.how ?? howToPlay(singleClick)}`;
  if (isPaused) return `Paused at ${turn}`;
  const { subject = name, is = 'is' } = pronounOf(name) ?? {};
  return seats[toPlay].type === 'human' ? turn : `${subject} ${is} thinking…`;
}

/** What the numbers of a game's hints count. */
export function unitOf({ unit = 'tricks' }: { unit?: string }): string {
  return unit;
}

/** A guest has a page to themselves, so it can speak to them. */
function nameAt(snapshot: LiveSnapshot<TrickPageTypes>, seat: Seat): string {
  const { viewer, seats } = snapshot.board;
  return seat === viewer && atTable(snapshot)?.role === 'guest' ? 'You' : seats[seat].name;
}

function howToPlay(singleClick: boolean): string {
  if (isTouchScreen())
    return singleClick ? 'tap a card' : 'tap a card to lift it, and again to play it';
  return `${singleClick ? 'click' : 'double-click'} a card, or use the arrow keys and Enter`;
}

/** The advised move. A reason begins by naming it. */
function sayHint({ best, reason }: TrickAdvice): string {
  return `Hint: ${reason?.replace(/^(The|A)\b/, (article) => article.toLowerCase()) ?? `${moveInWords(best)}.`}`;
}

/** What has happened between two snapshots. */
export function trickNews<Board extends TrickBoard>(
  look: TrickLook<Board>,
  last: LiveSnapshot<TrickPageTypes<Board>> | undefined,
  after: LiveSnapshot<TrickPageTypes<Board>>,
): string[] {
  const { board } = after;
  const advice = atTable(after)?.advice;
  const before = last?.board;
  const { seats, dealNumber, trick, trickWinner, viewer, curtainFor, legal } = board;
  const news: string[] = [];
  if (advice && !atTable(last)?.advice) news.push(sayHint(advice));
  const isSameDeal = before?.dealNumber === dealNumber;
  if (!isSameDeal) news.push(`${board.dealName}. ${sayTrumps(look, board)}`);
  for (const { seat, card } of trick) {
    if (isSameDeal && before.trick.some((play) => play.card === card)) continue;
    news.push(`${does(seats[seat].name, 'play')} the ${cardName(card).toLowerCase()}.`);
  }
  if (
    trickWinner !== null &&
    !(isSameDeal && before.trickWinner !== null && before.trick[0]?.card === trick[0]?.card)
  ) {
    news.push(`${does(seats[trickWinner].name, 'take')} the trick.`);
  }
  news.push(...(look.sayStep?.(isSameDeal ? before : undefined, board) ?? []));
  const ending = puzzleOf(after)?.hasOpenHands ? undefined : look.sayEnding(board);
  if (ending !== undefined && !(before && look.sayEnding(before) === ending)) news.push(ending);
  if (curtainFor !== null && before?.curtainFor !== curtainFor)
    news.push(`Pass to ${seats[curtainFor].name}.`);
  const isNewTurn = String(before?.legal) !== String(legal);
  if (viewer !== null && legal.length > 0 && isNewTurn)
    news.push(`${whose(nameAt(after, viewer))} go.`);
  const task = board.mayMove && look.task?.(board);
  if (viewer !== null && task && !(isSameDeal && before.mayMove && before.viewer === viewer))
    news.push(`${whose(nameAt(after, viewer))} ${task.name}. ${task.limit ?? ''}`.trimEnd());
  return news;
}

/** What the keys that read the table out say. */
export function trickReadings<Board extends TrickBoard>(
  look: TrickLook<Board>,
  board: Board,
): Record<'R' | 'B' | 'O' | 'M' | 'E', string> {
  const { seats, trick, viewer } = board;
  const hand = viewer === null ? null : seats[viewer].cards;
  const played = trick.map(({ seat, card }) => `${seats[seat].name}: ${cardName(card)}.`).join(' ');
  return {
    R: sayTrumps(look, board),
    B: `${played || 'The trick is empty.'} ${look.sayFelt?.(board) ?? ''}`.trimEnd(),
    O: look.sayScores(board),
    M: hand?.length ? `${hand.map(cardName).join(', ')}.` : 'No hand is open.',
    E:
      seats
        .flatMap(({ name, cards }) =>
          cards?.length ? `${name}: ${cards.map(cardName).join(', ')}.` : [],
        )
        .join(' ') || 'No hand is open.',
  };
}

function sayTrumps<Board extends TrickBoard>(look: TrickLook<Board>, board: Board): string {
  const trumps = board.trump ? `Trumps are ${SUIT_NAMES[board.trump]}.` : 'There are no trumps.';
  return look.sayDeal ? `${trumps} ${look.sayDeal(board)}` : trumps;
}

/** Who deals, and the card that is turned up. */
export function sayDealer({ seats, dealer, turnUp }: TrickBoard): string {
  const turned = turnUp ? ` The ${cardName(turnUp).toLowerCase()} is turned up.` : '';
  return dealer === null ? '' : `${does(seats[dealer].name, 'deal')}.${turned}`;
}
