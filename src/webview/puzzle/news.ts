import type { ShownPuzzle } from '../../protocol/puzzle.ts';

export function sayGoal({ heading, goal }: ShownPuzzle): string {
  return `${heading}. ${goal}.`;
}

/** What a screen reader is to say of a step of a puzzle, after the moves themselves. */
export function puzzleNews(before: ShownPuzzle | undefined, after: ShownPuzzle): string[] {
  return (['verdict', 'comment'] as const).flatMap((part) =>
    after[part] && after[part] !== before?.[part] ? after[part] : [],
  );
}
