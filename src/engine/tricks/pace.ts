import { lastStep, type TrickState } from './state.ts';

const TRICK_IN_VIEW_MS = 600;
/** The next deal replaces the whole table, so there is more to take in before it. */
const LAST_TRICK_IN_VIEW_MS = 2000;

/** Milliseconds for which the last card stays in view before play goes on, at normal speed. */
export function lingerTime(state: TrickState): number {
  const { trick, newDeal } = lastStep(state);
  if (!trick) return 0;
  return newDeal ? LAST_TRICK_IN_VIEW_MS : TRICK_IN_VIEW_MS;
}
