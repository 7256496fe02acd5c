import './toolbar.css';
import type { ComponentChildren, VNode } from 'preact';
import { capitalised } from '../../engine/words.ts';
import { SPEEDS, type Snapshot, type Speed } from '../../protocol/messages.ts';
import { send } from '../host.ts';

type Icon = 'play' | 'pause' | 'step' | 'history' | 'hint';

interface ToolProps {
  readonly icon: Icon;
  readonly label: string;
  readonly shortcut?: string;
  readonly onClick: () => void;
  readonly isPressed?: boolean;
  readonly isDisabled?: boolean;
  readonly isHome?: boolean;
}

/** A toolbar button. In a narrow panel only its icon shows. */
export function Tool({
  icon,
  label,
  shortcut,
  onClick,
  isPressed,
  isDisabled,
  isHome,
}: ToolProps): VNode {
  return (
    <button
      class="tool"
      title={shortcut === undefined ? label : `${label} (${shortcut})`}
      aria-keyshortcuts={shortcut}
      aria-label={label}
      aria-pressed={isPressed}
      aria-disabled={isDisabled}
      data-home={isHome ? 0 : undefined}
      onClick={isDisabled ? undefined : onClick}
    >
      <span class="icon" data-icon={icon} />
      <span class="label">{label}</span>
    </button>
  );
}

/** The seed, the pace of play and a game's own tools. */
export function Toolbar(props: { snapshot: Snapshot; children?: ComponentChildren }): VNode {
  const { seed, speed, isWatching, isPaused, isOver } = props.snapshot;
  return (
    <header class="toolbar">
      <p class="seed" title={seed}>
        Seed <b>{seed}</b>
      </p>
      {isWatching && !isOver && (
        <>
          <Tool
            icon={isPaused ? 'play' : 'pause'}
            label={isPaused ? 'Resume' : 'Pause'}
            onClick={() => send({ type: 'pause', isPaused: !isPaused })}
            isHome
          />
          <Tool icon="step" label="Step" onClick={() => send({ type: 'step' })} />
        </>
      )}
      {props.children}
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
    </header>
  );
}
