import { cardName, SUIT_NAMES } from '../../engine/whist/card.ts';
import { does, whose } from '../../engine/words.ts';
import type { WhistBoard } from '../../protocol/whist.ts';

/** What has happened between two boards. */
export function whistNews(before: WhistBoard | undefined, board: WhistBoard): string[] {
  const { seats, dealNumber, trump, trick, trickWinner, winner, viewer, curtainFor, legal } = board;
  const news: string[] = [];
  const isSameDeal = before?.dealNumber === dealNumber;
  if (!isSameDeal) news.push(`Deal ${dealNumber}. Trumps are ${SUIT_NAMES[trump]}.`);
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
    news.push(`${does(seats[winner].name, 'win')} the game. ${scoresOf(board)}`);
  if (curtainFor !== null && before?.curtainFor !== curtainFor)
    news.push(`Pass to ${seats[curtainFor].name}.`);
  const isNewTurn = String(before?.legal) !== String(legal);
  if (viewer !== null && legal.length > 0 && isNewTurn)
    news.push(`${whose(seats[viewer].name)} go.`);
  return news;
}

/** What the keys that read the table out say. */
export function whistReadings(board: WhistBoard): Record<'R' | 'B' | 'O' | 'M', string> {
  const { seats, trump, trick, viewer } = board;
  const hand = viewer === null ? null : seats[viewer].cards;
  return {
    R: `Trumps are ${SUIT_NAMES[trump]}.`,
    B:
      trick.map(({ seat, card }) => `${seats[seat].name}: ${cardName(card)}.`).join(' ') ||
      'The trick is empty.',
    O: `${scoresOf(board)} First to ${board.winningScore}.`,
    M: hand?.length ? `${hand.map(cardName).join(', ')}.` : 'No hand is open.',
  };
}

function scoresOf({ seats }: WhistBoard): string {
  return seats.map(({ name, score }) => `${name}: ${score}.`).join(' ');
}
