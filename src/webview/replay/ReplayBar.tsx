import type { VNode } from 'preact';
import { whose } from '../../engine/words.ts';
import type { ReplayControls } from '../../protocol/replay.ts';
import { send } from '../channel.ts';
import { Tool, type ToolProps } from '../ui/Tool.tsx';
import { useKeys } from '../ui/input.ts';
import './replay.css';

/** The toolbar's buttons for a replay. */
export function ReplayTools({ replay }: { replay: ReplayControls }): VNode {
  const { move, seat, seatNames, canPlayOn, review, canSolve, hindsight } = replay;
  return (
    <>
      {replay.startsGames && (
        <Tool
          icon="play"
          label="Play on from here"
          isDisabled={!canPlayOn}
          onClick={() => send({ type: 'playOn', move, seat })}
        />
      )}
      <Tool
        icon="review"
        label="Review"
        isPressed={review !== null}
        onClick={() => send(review ? { type: 'closeReview' } : { type: 'review', seat })}
      />
      {canSolve && (
        <Tool
          icon="hint"
          label="Hindsight"
          shortcut="H"
          isPressed={hindsight !== null}
          onClick={() => send({ type: 'hindsight', isOn: !hindsight })}
        />
      )}
      <Tool icon="save" label="Save record" onClick={() => send({ type: 'saveRecord' })} />
      <select
        aria-label="View"
        title="Whose view to show. To play on is to take that seat."
        value={hindsight ? '' : (seat ?? '')}
        disabled={hindsight !== null}
        onChange={({ currentTarget: { value } }) =>
          send({ type: 'viewSeat', seat: value === '' ? null : Number(value) })
        }
      >
        <option value="">All hands</option>
        {seatNames.map((name, place) => (
          <option value={place}>{whose(name)} view</option>
        ))}
      </select>
    </>
  );
}

/** What a player who was asked would do next, or else what the last move's bot said of it. */
export function ReplayNote({ replay: { note, answer } }: { replay: ReplayControls }): VNode | null {
  if (note === null && answer === null) return null;
  return (
    <p class="replay-note" role="status" tabIndex={0}>
      {answer ?? note}
    </p>
  );
}

/** Switches between a deal as it was played and as `expert` plays it, at the same move. */
export function LineSwitch({ replay }: { replay: ReplayControls }): VNode | null {
  const switchTo = (isExpertLine: boolean) => (): void =>
    send({ type: 'switchLine', isExpertLine });
  useKeys(replay.isExpertLine === null ? {} : { X: switchTo(!replay.isExpertLine) });
  if (replay.isExpertLine === null) return null;
  return (
    <div class="line-switch" role="group" aria-label="Line">
      {[false, true].map((isExpertLine) => (
        <button
          class={isExpertLine === replay.isExpertLine ? 'action primary' : 'action'}
          title="X switches between the lines"
          aria-pressed={isExpertLine === replay.isExpertLine}
          onClick={switchTo(isExpertLine)}
        >
          {isExpertLine ? "Expert's line" : 'Your line'}
        </button>
      ))}
    </div>
  );
}

/** Steps through a record by move and by trick. */
export function ReplayBar({ replay }: { replay: ReplayControls }): VNode {
  const { move, moveCount, trickSize } = replay;
  const goTo = (target: number) => (): void => send({ type: 'goTo', move: target });
  const isOffGame = Boolean(replay.hindsight?.triedMoves || replay.review?.chosen?.followed);
  const [isAtStart, isAtEnd] = [move === 0 && !isOffGame, move === moveCount];
  // Relative, so that quick presses add up even before the page has been redrawn.
  const step = (moves: number): Pick<ToolProps, 'isDisabled' | 'onClick' | 'repeats'> => ({
    isDisabled: moves < 0 ? isAtStart : isAtEnd,
    onClick: () => send({ type: 'stepBy', moves }),
    repeats: true,
  });
  return (
    <nav class="toolbar replay-bar" aria-label="Replay">
      <Tool icon="first" label="Start" shortcut="Home" isDisabled={isAtStart} onClick={goTo(0)} />
      {trickSize > 1 && (
        <Tool icon="backFar" label="Back a trick" shortcut="PageUp" {...step(-trickSize)} />
      )}
      <Tool icon="back" label="Back a move" shortcut="ArrowLeft" {...step(-1)} />
      <Tool icon="forward" label="Next move" shortcut="ArrowRight" {...step(1)} isHome />
      {trickSize > 1 && (
        <Tool icon="forwardFar" label="Next trick" shortcut="PageDown" {...step(trickSize)} />
      )}
      <Tool icon="last" label="End" shortcut="End" isDisabled={isAtEnd} onClick={goTo(moveCount)} />
      <input
        type="range"
        aria-label="Move"
        min={0}
        max={moveCount}
        value={move}
        onInput={(event) => goTo(event.currentTarget.valueAsNumber)()}
      />
      <span class="move-count">
        {move} / {moveCount}
      </span>
      {replay.startsGames && (
        <Tool
          icon="ask"
          label="Ask a player"
          isDisabled={!replay.canPlayOn}
          onClick={() => send({ type: 'ask' })}
        />
      )}
    </nav>
  );
}
