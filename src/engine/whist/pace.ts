import { trickJustWon, type WhistState } from './rules.ts';

const TRICK_IN_VIEW_MS = 600;

/** Milliseconds for which the last card stays in view before play goes on, at normal speed. */
export function lingerTime(state: WhistState): number {
  return trickJustWon(state) ? TRICK_IN_VIEW_MS : 0;
}
