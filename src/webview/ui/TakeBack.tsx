import type { VNode } from 'preact';
import { useLayoutEffect, useRef } from 'preact/hooks';
import { does } from '../../engine/words.ts';
import type { ShownRetry } from '../../protocol/replay.ts';
import type { TableSnapshot } from '../../protocol/table.ts';
import { send } from '../channel.ts';
import { useKeys } from './input.ts';
import './retry.css';

/** Asks the humans who have yet to agree whether a move may be taken back. */
export function UndoBar({
  waitingFor,
  undoNumber,
}: {
  waitingFor: NonNullable<TableSnapshot['undo']>;
  undoNumber: number;
}): VNode {
  const here = waitingFor.filter(({ place }) => place !== null);
  const element = useRef<HTMLElement>(null);
  useLayoutEffect(() => {
    if (document.hasFocus()) element.current?.focus();
  }, [waitingFor.length]);
  const refuse = (): void => send({ type: 'answerUndo', undoNumber, place: null, agrees: false });
  // It is in front, so it hears the key before any panel does.
  useKeys({ Escape: refuse }, { capture: true });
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
            onClick={() => send({ type: 'answerUndo', undoNumber, place, agrees: true })}
          >
            {does(name, 'agree')}
          </button>
        ))}
        <button class="action" onClick={refuse}>
          {here.length > 0 ? 'No' : 'Cancel'}
        </button>
      </div>
    </section>
  );
}

/** Asks whether some help is worth the game's place in the rating. */
export function HelpQuestion(): VNode {
  const element = useRef<HTMLElement>(null);
  useLayoutEffect(() => element.current?.focus(), []);
  const answer = (agrees: boolean) => (): void => send({ type: 'answerHelp', agrees });
  useKeys({ Escape: answer(false) }, { capture: true });
  return (
    <section
      ref={element}
      tabIndex={-1}
      class="sheet undo"
      role="alertdialog"
      aria-labelledby="ask"
    >
      <h2 id="ask">That counts as help, so this game will no longer be rated.</h2>
      <div class="actions">
        <button class="action primary" onClick={answer(true)}>
          Go ahead
        </button>
        <button class="action" onClick={answer(false)}>
          Keep it rated
        </button>
      </div>
    </section>
  );
}

/** Under a game that tries a mistake again: what to look for, and then how the new move compares. */
export function RetryBar({ retry: { verdict, text } }: { retry: ShownRetry }): VNode {
  return (
    <section class="retry" aria-label="Retry" data-verdict={verdict}>
      <span class="icon" />
      <p>{text}</p>
      {verdict !== null && (
        <button
          class={verdict === 'good' ? 'action' : 'action primary'}
          onClick={() => send({ type: 'anotherTry' })}
        >
          Another try
        </button>
      )}
    </section>
  );
}
