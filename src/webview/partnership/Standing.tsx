import type { ComponentChildren, VNode } from 'preact';
import { BOOK, type Side } from '../../engine/partnership/sides.ts';
import type { PartnershipBoard } from '../../protocol/games/partnership.ts';
import { sideLabels, sidesInOrder } from './sides.ts';

/** Each side's tricks, score and games, in the corner of the table. */
export function Standing({ board }: { board: PartnershipBoard }): VNode {
  const { dealNumber, dealCount, winningScore, sideTricks, scores, games, isEnding } = board;
  const sides = sidesInOrder(board);
  const row = (heading: string, valueOf: (side: Side) => ComponentChildren): VNode => (
    <tr>
      <th scope="row">{heading}</th>
      {sides.map((side) => (
        <td>{valueOf(side)}</td>
      ))}
    </tr>
  );
  return (
    <table class="goal sides">
      <caption hidden={isEnding}>
        Deal {dealNumber}
        {dealCount !== null && ` of ${dealCount}`}
        {winningScore !== null && ` · to ${winningScore}`}
      </caption>
      <tbody>
        <tr>
          <td />
          {sides.map((side) => (
            <th scope="col">{sideLabels(board)[side]}</th>
          ))}
        </tr>
        {row('Tricks', (side) => (
          <Tricks count={sideTricks[side]} />
        ))}
        {!isEnding && row('Score', (side) => scores[side])}
        {games && row('Games', (side) => games[side])}
      </tbody>
    </table>
  );
}

/** Only the tricks past six score, so they stand apart. */
function Tricks({ count }: { count: number }): VNode {
  return (
    <>
      {Math.min(count, BOOK)}
      {count > BOOK && <mark>+{count - BOOK}</mark>}
    </>
  );
}
