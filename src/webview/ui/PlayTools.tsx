import type { VNode } from 'preact';
import { capitalised } from '../../engine/words.ts';
import { SPEEDS, type Speed } from '../../protocol/preferences.ts';
import type { TableSnapshot } from '../../protocol/table.ts';
import { puzzleOf } from '../gamePage.ts';
import { send } from '../send.ts';
import { Tool } from './Tool.tsx';

/** The toolbar's buttons for a game in play: undo or the pace, saving, and the speed. */
export function PlayTools({ snapshot }: { snapshot: TableSnapshot }): VNode {
  const { speed, isWatching, isPaused, isOver } = snapshot;
  const isSaved = !puzzleOf(snapshot);
  return (
    <>
      {isWatching && !isOver && (
        <>
          <Tool
            icon={isPaused ? 'play' : 'pause'}
            label={isPaused ? 'Resume' : 'Pause'}
            onClick={() => send({ type: 'pause', isPaused: !isPaused })}
            isHome
          />
          <Tool icon="step" label="Step" onClick={() => send({ type: 'step' })} repeats />
        </>
      )}
      {!isWatching && isSaved && (
        <Tool icon="undo" label="Undo" shortcut="U" onClick={() => send({ type: 'undo' })} />
      )}
      {isSaved && (
        <Tool icon="save" label="Save record" onClick={() => send({ type: 'saveRecord' })} />
      )}
      <label class="speed">
        <span class="label">Speed</span>
        <select
          aria-label="Speed"
          value={speed}
          onChange={(event) => send({ type: 'speed', speed: event.currentTarget.value as Speed })}
        >
          {SPEEDS.map((choice) => (
            <option value={choice}>{capitalised(choice)}</option>
          ))}
        </select>
      </label>
    </>
  );
}
