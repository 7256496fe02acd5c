import type { VNode } from 'preact';
import { useLayoutEffect, useState } from 'preact/hooks';
import type { Cell } from '../../engine/trios/board.ts';
import { describeMove } from '../../engine/trios/moveText.ts';
import type { TriosMove } from '../../engine/trios/player.ts';
import { COLOURS } from '../../engine/trios/seat.ts';
import { capitalised } from '../../engine/words.ts';
import type { TriosPageTypes } from '../../protocol/games/trios.ts';
import { TIME_FACTORS } from '../../protocol/snapshot.ts';
import { send } from '../channel.ts';
import {
  atTable,
  inPlay,
  marksOf,
  offersHelp,
  puzzleOf,
  type GamePage,
  type Marks,
  type Snapshot,
  type TableProps,
} from '../gamePage.ts';
import { EndScreen } from '../ui/EndScreen.tsx';
import { Frame, Status } from '../ui/Frame.tsx';
import { useOwnPlace } from '../ui/Plate.tsx';
import { HintTool } from '../ui/PlayTools.tsx';
import { Tool } from '../ui/Tool.tsx';
import { useKeys } from '../ui/input.ts';
import { plainBoard } from './Board.tsx';
import { bestByCell, marginsIn, TriosHindsight, withMargins, withMarks } from './Hindsight.tsx';
import { Player } from './Player.tsx';
import { withHints } from './hints.tsx';
import { resultOf, sayHint, soloistAt, TRIOS_GUIDE, triosNews, triosReadings } from './news.ts';
import './table.css';

export const triosPage: GamePage<TriosPageTypes> = {
  Table: TriosTable,
  news(before, after) {
    const advice = atTable(before)?.advice ? null : atTable(after)?.advice;
    return [...triosNews(before?.board, after.board), ...(advice ? [sayHint(advice)] : [])];
  },
};

/** With more cells than this, the hands are too long to show whole, and scroll. */
const CROWDED = 40;
/** A longer hand than this takes two rows of a tall panel. */
const SHORT_HAND = 6;

/** The whole page of a game of Three Trios. */
function TriosTable(props: TableProps<TriosPageTypes>): VNode {
  const { snapshot } = props;
  const { board } = snapshot;
  const live = inPlay(snapshot);
  const table = atTable(snapshot);
  const { turn = 0, switchedHelp = null } = live ?? {};
  const { isOver = false, advice = null } = table ?? {};
  const { seats, viewer, lastMove } = board;
  const cells = board.cells.flat();
  const handSize = Math.ceil(cells.filter((cell) => cell !== 'hole').length / 2);
  const [wanted, setWanted] = useState(live?.selected ?? null);
  const [triedTooSoon, setTriedTooSoon] = useState<number>();
  const replay = snapshot.page === 'replay' ? snapshot.replay : undefined;
  const margins = marginsIn(replay?.hindsight);
  /** Whose cards can be selected. In hindsight, either player's moves can be tried. */
  const holder = replay?.hindsight ? board.toPlay : viewer;
  /** A guest's own cards are nearest to them. */
  const near = COLOURS[useOwnPlace() ?? 0];
  const selected = holder && seats[holder].hand.some(({ name }) => name === wanted) ? wanted : null;

  // Once it is played, a card must not come back selected after an undo.
  useLayoutEffect(() => setWanted(selected), [selected]);

  function select(card: string | null): void {
    setWanted(card);
    setTriedTooSoon(undefined);
    if (live) send({ type: 'select', card });
  }

  function place([row, column]: Cell): void {
    if (replay?.hindsight) {
      const card =
        selected ?? (margins && bestByCell(margins, null).get(String([row, column])))?.move.card;
      if (card !== undefined) send({ type: 'tryMove', move: { card, row, column } });
    } else if (selected === null) {
      if (board.mayMove) setTriedTooSoon(turn);
    } else {
      send({ type: 'move', turn, move: { card: selected, row, column } });
    }
  }

  useKeys(selected === null ? {} : { Escape: () => select(null) });
  const marks: Marks<TriosMove> = advice ? { best: advice.best } : marksOf(snapshot);
  let drawBoard = plainBoard;
  if (switchedHelp?.card === selected) drawBoard = withHints(drawBoard, switchedHelp.hints);
  if (margins) drawBoard = withMargins(drawBoard, margins, selected);
  const reason = marks.best && (advice ?? replay?.review?.chosen)?.reason;
  drawBoard = withMarks(drawBoard, marks, reason ?? '');

  const tools = offersHelp(snapshot) && (
    <>
      <Tool
        icon="count"
        label="Flip counts"
        shortcut="H"
        isPressed={switchedHelp !== null}
        onClick={() => send({ type: 'toggleHelp' })}
      />
      {!puzzleOf(snapshot) && <HintTool turn={turn} isOver={isOver} />}
    </>
  );

  const panels = replay?.hindsight && (
    <TriosHindsight replay={replay} hindsight={replay.hindsight} />
  );

  return (
    <Frame
      snapshot={snapshot}
      guide={TRIOS_GUIDE}
      tools={tools}
      panels={panels}
      readings={triosReadings(board)}
    >
      <div
        class="trios"
        data-crowded={cells.length > CROWDED}
        data-long-hands={handSize > SHORT_HAND}
        style={{
          '--hand-size': handSize,
          '--rows': board.cells.length,
          '--columns': board.cells[0]?.length,
        }}
      >
        <ul class="rules" aria-label="Rules in force">
          {board.rules.map(({ title, explanation }) => (
            <li>
              <b>{title}</b> {explanation}
            </li>
          ))}
        </ul>
        {COLOURS.map((colour) => (
          <Player
            board={board}
            colour={colour}
            isNear={colour === near}
            selected={selected}
            marks={colour === board.toPlay ? marks : {}}
            onSelect={colour === holder && !isOver ? select : undefined}
          />
        ))}
        {drawBoard({
          cells: board.cells,
          lastMove,
          stepTime: (lastMove?.stepTime ?? 0) * TIME_FACTORS[snapshot.speed],
          isPlacing: selected !== null,
          onChoose: place,
        })}
        {table?.isOver ? (
          <EndScreen snapshot={table} headline={resultOf(board)} />
        ) : (
          <Status
            text={statusOf(snapshot, selected)}
            isHint={advice !== null}
            refusal={
              triedTooSoon === turn
                ? { reason: 'Select a card first, then a cell.', count: 0 }
                : props.refusal
            }
          />
        )}
      </div>
    </Frame>
  );
}

function statusOf(snapshot: Snapshot<TriosPageTypes>, selected: string | null): string {
  if (snapshot.page === 'replay') return snapshot.replay.caption;
  if (snapshot.page === 'table' && snapshot.advice) return sayHint(snapshot.advice);
  const { lastMove } = snapshot.board;
  return `${lastMove ? describeMove(lastMove, lastMove.flips, soloistAt(snapshot.board)) : ''} ${puzzleOf(snapshot)?.verdict ?? nextStep(snapshot, selected)}`;
}

function nextStep(snapshot: Snapshot<TriosPageTypes>, selected: string | null): string {
  const { board } = snapshot;
  if (board.toPlay === null) return '';
  if (board.toPlay === board.viewer)
    return selected === null ? 'Your turn: select a card.' : `Now choose a cell for ${selected}.`;
  if (atTable(snapshot)?.isPaused) return 'Paused.';
  const isHuman = board.seats[board.toPlay].type === 'human';
  return isHuman
    ? `Waiting for ${capitalised(board.toPlay)}.`
    : `${capitalised(board.toPlay)} is thinking…`;
}
