import { isFreshDeal, trickJustWon, type WhistState } from './rules.ts';

const TRICK_IN_VIEW_MS = 600;
/** The next deal replaces the whole table, so there is more to take in before it. */
const LAST_TRICK_IN_VIEW_MS = 2000;

/** Milliseconds for which the last card stays in view before play goes on, at normal speed. */
export function lingerTime(state: WhistState): number {
  if (!trickJustWon(state)) return 0;
  return isFreshDeal(state) ? LAST_TRICK_IN_VIEW_MS : TRICK_IN_VIEW_MS;
}
