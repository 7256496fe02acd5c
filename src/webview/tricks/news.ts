import { cardName, SUIT_NAMES, type Suit } from '../../engine/tricks/card.ts';
import { does, whose } from '../../engine/words.ts';
import type { TrickBoard, TrickPageTypes } from '../../protocol/games/tricks.ts';
import type { TableSnapshot } from '../../protocol/table.ts';

/** What has happened between two snapshots. */
export function trickNews(
  last: TableSnapshot<TrickPageTypes> | undefined,
  { board, advice }: TableSnapshot<TrickPageTypes>,
): string[] {
  const before = last?.board;
  const { seats, dealNumber, trump, trick, trickWinner, winner, viewer, curtainFor, legal } = board;
  const news: string[] = [];
  if (advice && !last?.advice) news.push(`Hint: the ${cardName(advice.best).toLowerCase()}.`);
  const isSameDeal = before?.dealNumber === dealNumber;
  if (!isSameDeal) news.push(`Deal ${dealNumber}. ${trumpsIn(trump)}`);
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
  if (winner !== null && before?.winner !== winner)
    news.push(`${resultOf(board)}${winner === 'draw' ? '' : ' the game'}. ${scoresOf(board)}`);
  if (curtainFor !== null && before?.curtainFor !== curtainFor)
    news.push(`Pass to ${seats[curtainFor].name}.`);
  const isNewTurn = String(before?.legal) !== String(legal);
  if (viewer !== null && legal.length > 0 && isNewTurn)
    news.push(`${whose(seats[viewer].name)} go.`);
  return news;
}

/** What the keys that read the table out say. */
export function trickReadings(board: TrickBoard): Record<'R' | 'B' | 'O' | 'M', string> {
  const { seats, trump, trick, viewer } = board;
  const hand = viewer === null ? null : seats[viewer].cards;
  return {
    R: trumpsIn(trump),
    B:
      trick.map(({ seat, card }) => `${seats[seat].name}: ${cardName(card)}.`).join(' ') ||
      'The trick is empty.',
    O: `${scoresOf(board)} First to ${board.winningScore}.`,
    M: hand?.length ? `${hand.map(cardName).join(', ')}.` : 'No hand is open.',
  };
}

function scoresOf({ seats }: TrickBoard): string {
  return seats.map(({ name, score }) => `${name}: ${score}.`).join(' ');
}

/** "Smart wins", once there is a result. */
export function resultOf({ winner, seats }: TrickBoard): string {
  if (winner === null) return '';
  return winner === 'draw' ? 'A draw' : does(seats[winner].name, 'win');
}

function trumpsIn(trump: Suit | null): string {
  return trump ? `Trumps are ${SUIT_NAMES[trump]}.` : 'There are no trumps.';
}
