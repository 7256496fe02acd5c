import type { VNode } from 'preact';
import { useLayoutEffect, useRef } from 'preact/hooks';
import type { TableSnapshot } from '../../protocol/table.ts';
import { send } from '../send.ts';

/** Asks the humans who have yet to agree whether a move may be taken back. */
export function UndoBar({ waitingFor }: { waitingFor: NonNullable<TableSnapshot['undo']> }): VNode {
  const here = waitingFor.filter(({ place }) => place !== null);
  const element = useRef<HTMLElement>(null);
  useLayoutEffect(() => {
    if (document.hasFocus()) element.current?.focus();
  }, [waitingFor.length]);
  return (
    <section
      ref={element}
      tabIndex={-1}
      class="sheet undo"
      role="alertdialog"
      aria-labelledby="undo"
    >
      <h2 id="undo">
        {here.length > 0
          ? 'Take back the last move?'
          : `Waiting for ${waitingFor[0]?.name ?? ''} to agree to the undo`}
      </h2>
      <div class="actions">
        {here.map(({ name, place }) => (
          <button
            key={place}
            class="action primary"
            onClick={() => send({ type: 'answerUndo', place, agrees: true })}
          >
            {name} agrees
          </button>
        ))}
        <button
          class="action"
          onClick={() => send({ type: 'answerUndo', place: null, agrees: false })}
        >
          {here.length > 0 ? 'No' : 'Cancel'}
        </button>
      </div>
    </section>
  );
}
