import type { TrickBoard } from './tricks.ts';

/** What one page may see of Whist. */
export interface WhistBoard extends TrickBoard {
  readonly winningScore: number;
}
