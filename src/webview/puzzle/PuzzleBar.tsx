import type { VNode } from 'preact';
import { useLayoutEffect, useRef } from 'preact/hooks';
import type { FromPuzzle, ShownPuzzle } from '../../protocol/puzzle.ts';
import { send } from '../channel.ts';
import { announce } from '../ui/accessibility.ts';
import { useKeys } from '../ui/input.ts';
import './puzzle.css';

/** What a puzzle asks, how it stands, and the ways on from it. */
export function PuzzleBar({ puzzle, turn }: { puzzle: ShownPuzzle; turn: number }): VNode {
  const { heading, goal, outcome, comment, isLesson, nextLabel } = puzzle;
  const element = useRef<HTMLElement>(null);
  const next = useRef<HTMLButtonElement>(null);
  const ask = (type: FromPuzzle['type']) => (): void => send({ type, turn });
  const other = ask(outcome ? 'restartPuzzle' : 'showSolution');
  useKeys({ G: () => announce(sayGoal(puzzle)), V: other, X: ask('nextPuzzle') });
  // In a puzzle the bar takes the focus, since one more Enter must not wipe out the result.
  useLayoutEffect(() => {
    if (outcome && document.hasFocus()) (isLesson ? next : element).current?.focus();
  }, [outcome]);
  return (
    <section
      ref={element}
      class="puzzle"
      aria-label={isLesson ? 'Lesson' : 'Puzzle'}
      data-lesson={isLesson}
      tabIndex={-1}
      data-outcome={outcome}
      data-home={outcome ? 3 : undefined}
    >
      <div>
        {/* A lesson's sentence has been read by then, and what came of it is the news. */}
        <h2>{isLesson ? comment || goal : goal}</h2>
        <p>{isLesson ? heading : comment || heading}</p>
      </div>
      <div class="actions">
        <button
          ref={next}
          class={outcome ? 'action primary' : 'action'}
          title={`${nextLabel} (X)`}
          aria-keyshortcuts="X"
          onClick={ask('nextPuzzle')}
        >
          {nextLabel}
        </button>
        <button
          class="action"
          title={outcome ? 'Play it again (V)' : 'Show the solution (V)'}
          aria-keyshortcuts="V"
          onClick={other}
        >
          {outcome ? 'Again' : 'Solution'}
        </button>
      </div>
    </section>
  );
}

export function sayGoal({ heading, goal }: ShownPuzzle): string {
  return `${heading}. ${goal.replace(/\.$/, '')}.`;
}

/** What a screen reader is to say of a step of a puzzle, after the moves themselves. */
export function puzzleNews(before: ShownPuzzle | undefined, after: ShownPuzzle): string[] {
  return (['verdict', 'comment'] as const).flatMap((part) =>
    after[part] && after[part] !== before?.[part] ? after[part] : [],
  );
}
