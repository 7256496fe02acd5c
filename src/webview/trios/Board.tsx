import type { ComponentChildren, VNode } from 'preact';
import { useLayoutEffect, useState } from 'preact/hooks';
import { freeCells, type Board as Cells, type Cell } from '../../engine/trios/board.ts';
import { describeCard } from '../../engine/trios/card.ts';
import { opponentOf } from '../../engine/trios/seat.ts';
import { capitalised } from '../../engine/words.ts';
import type { ShownMove } from '../../protocol/games/trios.ts';
import { isForEditor } from '../ui/input.ts';
import { Card } from './Card.tsx';
import './board.css';

type Content = Cells[number][number];

interface BoardProps {
  readonly cells: Cells;
  readonly lastMove: ShownMove | null;
  /** Milliseconds from one step of the flips to the next. */
  readonly stepTime: number;
  /** Whether a card is waiting for a cell. */
  readonly isPlacing: boolean;
  readonly onChoose: (cell: Cell) => void;
  /** Draws over the grid, given the cell that is under the mouse or has the keyboard's focus. */
  readonly overlay?: (pointed: Cell | undefined) => ComponentChildren;
}

/**
 * A board, plain or decorated. Each comes down to the same `Grid`, so a decoration can come and go
 * while the keyboard keeps its place and the cards go on turning.
 */
export type Board = (props: BoardProps) => VNode;

/** The cells and their cards, and nothing more. */
export const plainBoard: Board = (props) => <Grid {...props} />;

/** Wraps a board in another that also draws a layer, under those of any further wrappers. */
export function decorated(board: Board, layer: NonNullable<BoardProps['overlay']>): Board {
  return (props) =>
    board({ ...props, overlay: (pointed) => [layer(pointed), props.overlay?.(pointed)] });
}

/** The style that puts a part of a layer over a cell. */
export function over([row, column]: Cell): { gridArea: string } {
  return { gridArea: `${row + 1} / ${column + 1}` };
}

/** It is one tab stop, in which the arrow keys move. */
function Grid({ cells, lastMove, stepTime, isPlacing, onChoose, overlay }: BoardProps): VNode {
  const [pointed, setPointed] = useState<Cell>();
  const [[cursorRow, cursorColumn], setCursor] = useState<Cell>(() =>
    nearestFreeCell(cells, [0, 0]),
  );
  const columns = cells[0]?.length ?? 0;
  const flips = new Map(lastMove?.flips.map((flip) => [String(flip.cell), flip]));

  // Once a card is down, the keyboard's next step is the hand, where it goes when nothing has it.
  useLayoutEffect(() => {
    const focused = document.activeElement;
    if (!isPlacing && focused instanceof HTMLElement && focused.role === 'gridcell') focused.blur();
  }, [isPlacing]);

  useLayoutEffect(() => {
    if (document.activeElement?.role !== 'gridcell')
      setCursor((cursor) => nearestFreeCell(cells, cursor));
  }, [lastMove?.number]);

  function onKeyDown(event: KeyboardEvent, grid: HTMLElement): void {
    if (isForEditor(event)) return;
    const target = {
      ArrowUp: [cursorRow - 1, cursorColumn],
      ArrowDown: [cursorRow + 1, cursorColumn],
      ArrowLeft: [cursorRow, cursorColumn - 1],
      ArrowRight: [cursorRow, cursorColumn + 1],
      Home: [cursorRow, 0],
      End: [cursorRow, columns - 1],
    }[event.key];
    if (target) grid.querySelector<HTMLElement>(`[data-cell="${String(target)}"]`)?.focus();
    else if (event.key !== 'Enter' && event.key !== ' ') return;
    else if (event.target instanceof HTMLElement) event.target.click();
    event.preventDefault();
  }

  return (
    <div class="board-frame">
      <div class="board" style={{ '--step-time': `${stepTime}ms` }}>
        <div
          role="grid"
          aria-label="Board"
          data-placing={isPlacing}
          onKeyDown={(event) => onKeyDown(event, event.currentTarget)}
          onPointerLeave={() => setPointed(undefined)}
        >
          {cells.map((contents, row) => (
            <div role="row" data-row={row}>
              {contents.map((content, column) => (
                <div
                  role="gridcell"
                  aria-label={`Row ${row}, column ${column}: ${describeContent(content)}`}
                  data-cell={String([row, column])}
                  data-column={column}
                  data-content={content === 'hole' ? 'hole' : content ? 'card' : 'empty'}
                  data-last={row === lastMove?.row && column === lastMove.column}
                  tabIndex={row === cursorRow && column === cursorColumn ? 0 : -1}
                  onClick={() => onChoose([row, column])}
                  onPointerEnter={() => setPointed([row, column])}
                  onFocus={() => {
                    setCursor([row, column]);
                    setPointed([row, column]);
                  }}
                >
                  <Contents
                    content={content}
                    flip={flips.get(String([row, column]))}
                    moveNumber={lastMove?.number}
                  />
                </div>
              ))}
            </div>
          ))}
        </div>
        {overlay?.(pointed)}
      </div>
    </div>
  );
}

function Contents(props: {
  content: Content;
  flip?: ShownMove['flips'][number];
  moveNumber?: number;
}): VNode | null {
  const { content, flip } = props;
  if (content === null || content === 'hole') return null;
  if (!flip) return <Card {...content} />;
  return (
    <span key={props.moveNumber} class="flip" style={{ '--step': flip.step }} aria-hidden="true">
      <Card card={content.card} owner={opponentOf(content.owner)} />
      <Card {...content} />
      {flip.cause !== 'battle' && <span class="cause">{capitalised(flip.cause)}</span>}
    </span>
  );
}

function describeContent(content: Content): string {
  if (content === null) return 'empty';
  return content === 'hole'
    ? 'hole'
    : `${capitalised(content.owner)}'s ${describeCard(content.card)}`;
}

function nearestFreeCell(cells: Cells, from: Cell): Cell {
  const distance = ([row, column]: Cell): number =>
    Math.abs(row - from[0]) + Math.abs(column - from[1]);
  return freeCells(cells).sort((a, b) => distance(a) - distance(b))[0] ?? from;
}
