import { cardOf, cellOf, type PackedMove } from './move.ts';
import { MAX_DEPTH } from './searchBoard.ts';

// On a large grid several moves share a slot, which can only blur the order of moves.
const CARD_SLOTS = 16;
const CELL_SLOTS = 64;

/** The score of a move that always refutes. One that never does scores as far below 0. */
const FULL_SCORE = 300;

/** How well each move has lately done at each ply: what refuted one move often refutes the next. */
export class History {
  private readonly scores = new Int16Array(MAX_DEPTH * CARD_SLOTS * CELL_SLOTS);

  scoreOf(move: PackedMove, ply: number): number {
    return this.scores[slotOf(move, ply)] ?? 0;
  }

  /** Moves a score an eighth of the way towards the latest outcome. */
  note(move: PackedMove, ply: number, hasRefuted: boolean): void {
    const score = this.scoreOf(move, ply);
    const outcome = hasRefuted ? FULL_SCORE : -FULL_SCORE;
    this.scores[slotOf(move, ply)] = score + ((outcome - score) >> 3);
  }
}

function slotOf(move: PackedMove, ply: number): number {
  const card = cardOf(move) & (CARD_SLOTS - 1);
  return (ply * CARD_SLOTS + card) * CELL_SLOTS + (cellOf(move) & (CELL_SLOTS - 1));
}
