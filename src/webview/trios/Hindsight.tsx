import type { VNode } from 'preact';
import type { MoveValue, MoveValues } from '../../engine/play/hindsight.ts';
import {
  cellsNamedIn,
  describeMargin,
  longMove,
  shortMove,
  signedMargin,
} from '../../engine/trios/moveText.ts';
import type { TriosMove } from '../../engine/trios/player.ts';
import { LINES, type ShownHindsight } from '../../protocol/replay.ts';
import type { Marks } from '../gamePage.ts';
import { HindsightPanel, type HindsightProps } from '../replay/HindsightPanel.tsx';
import { Sign } from '../ui/Plate.tsx';
import { decorated, over, type Board } from './Board.tsx';
import { wrappable } from './Card.tsx';
import './layers.css';

/** A hand may have a thousand cards. The board shows the moves of any of them. */
const CARDS_LISTED = 8;

type Margins = MoveValues<TriosMove>;

/** The margins that a replay's solver has found, the best first. */
export function marginsIn(hindsight?: ShownHindsight | null): Margins | undefined {
  return (hindsight?.values ?? undefined) as Margins | undefined;
}

/** The best move into each cell, by the cell as text: with one card, or else with any. */
export function bestByCell(
  { moves }: Margins,
  card: string | null,
): Map<string, MoveValue<TriosMove>> {
  const ofCard = moves.filter(({ move }) => card === null || move.card === card);
  return bestOfEach(ofCard, ({ row, column }) => String([row, column]));
}

function bestOfEach(
  moves: Margins['moves'],
  groupOf: (move: TriosMove) => string,
): Map<string, MoveValue<TriosMove>> {
  const best = new Map<string, MoveValue<TriosMove>>();
  for (const each of moves) if (!best.has(groupOf(each.move))) best.set(groupOf(each.move), each);
  return best;
}

function describe({ move, value }: MoveValue<TriosMove>, isExact: boolean): string {
  return `${longMove(move)}: ${isExact ? '' : 'probably '}${describeMargin(value)}`;
}

/** Each card's best move from here, and where in the game a player gave up points. */
export function TriosHindsight(props: HindsightProps): VNode {
  const { moves = [], isExact = true } = marginsIn(props.hindsight) ?? {};
  const words = {
    introduction: `How far ahead the player to move ends, if both then play perfectly${isExact ? '' : ' (? marks an estimate)'}. Select a card to see it in every cell, and choose a cell to try it.`,
    triesName: "Each card's best move",
    chart: {
      heading: "Red's margin with perfect play",
      describe: ([red]: readonly [number, number]) => describeMargin(red),
    },
    swingsHeading: 'Where the result changed',
    verdict:
      props.hindsight.swings.length === 0 ? 'Nowhere, as far as the solver can be sure.' : '',
  };
  const tries = [...bestOfEach(moves, ({ card }) => card).values()]
    .slice(0, CARDS_LISTED)
    .map((each) => ({
      move: each.move,
      label: `${shortMove(each.move)}:`,
      value: signedMargin(each.value, isExact),
      description: describe(each, isExact),
      isBest: each.value === moves[0]?.value,
    }));
  return <HindsightPanel {...props} {...words} tries={tries} />;
}

/** A board that also shows the margin of a move into each empty cell: of a card, or else of the best. */
export function withMargins(board: Board, margins: Margins, card: string | null): Board {
  const { moves, isExact } = margins;
  const shown = bestByCell(margins, card);
  return decorated(board, (pointed) => {
    const pointedMove = shown.get(String(pointed));
    return (
      <div class="hints">
        {[...shown.values()].map(({ move, value }) => (
          <span class="margin" style={over([move.row, move.column])} aria-hidden="true">
            <b data-best={value === moves[0]?.value}>{signedMargin(value, isExact)}</b>
            <small>{wrappable(move.card)}</small>
          </span>
        ))}
        <span class="unseen" aria-live="polite">
          {pointedMove && describe(pointedMove, isExact)}
        </span>
      </div>
    );
  });
}

/** A board that also names the card of each marked move in its cell. The status says the same. */
export function withMarks(board: Board, marks: Marks<TriosMove>, reason: string): Board {
  return decorated(board, () => (
    <div class="marks" aria-hidden="true">
      {cellsNamedIn(reason).map((cell) => (
        <span class="named" style={over(cell)} />
      ))}
      {LINES.map(
        (role) =>
          marks[role] && (
            <div data-mark={role} style={over([marks[role].row, marks[role].column])}>
              <Sign role={role} />
              <b>{wrappable(marks[role].card)}</b>
            </div>
          ),
      )}
    </div>
  ));
}
