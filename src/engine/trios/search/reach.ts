import { END, type Pool } from './pool.ts';
import type { SearchBoard } from './searchBoard.ts';

/** The values that a hand can beat. */
export class Reach {
  /** By the side of the defending card: a bit for each value. */
  private readonly bits = new Int32Array(4);

  measure({ values, beaten }: SearchBoard, hand: Pool): void {
    let north = 0;
    let south = 0;
    let east = 0;
    let west = 0;
    for (let card = hand.first(); card !== END; card = hand.after(card)) {
      south |= beaten[values[4 * card] ?? 0] ?? 0;
      north |= beaten[values[4 * card + 1] ?? 0] ?? 0;
      west |= beaten[values[4 * card + 2] ?? 0] ?? 0;
      east |= beaten[values[4 * card + 3] ?? 0] ?? 0;
    }
    this.bits[0] = north;
    this.bits[1] = south;
    this.bits[2] = east;
    this.bits[3] = west;
  }

  /** 1 if some card of the hand beats a value shown on a side, else 0. */
  beats(side: number, value: number): number {
    return ((this.bits[side] ?? 0) >> value) & 1;
  }
}
