import { NO_WINNER } from './playout.ts';

// The time to score n points has a spread that grows as √n, so √n is the scale on which a lead
// counts the same at any stage. This factor follows from a spread of about 1.8 tricks a deal.
const SHARPNESS = 2.4;

/** Judges the scores that a deal may end with, as each seat's chance to win the game. */
export class Prospects {
  readonly #needsNow: readonly number[];
  /** By seat and then by tricks taken from now on: its odds of getting home first. */
  readonly #odds: readonly Float64Array[];

  constructor(needsNow: readonly number[]) {
    this.#needsNow = needsNow;
    const nearest = Math.sqrt(Math.min(...needsNow));
    this.#odds = needsNow.map((need) =>
      new Float64Array(14).map((_, tricks) =>
        Math.exp(SHARPNESS * (nearest - Math.sqrt(Math.max(0, need - tricks)))),
      ),
    );
  }

  /** A seat's chance after a playout that left these needs, and perhaps a winner. */
  chanceToWin(seat: number, needs: Int32Array, winner: number): number {
    if (winner !== NO_WINNER) return Number(winner === seat);
    let total = 0;
    for (let rival = 0; rival < 4; rival++) total += this.#oddsOf(rival, needs);
    return this.#oddsOf(seat, needs) / total;
  }

  #oddsOf(seat: number, needs: Int32Array): number {
    const tricks = (this.#needsNow[seat] as number) - (needs[seat] as number);
    return (this.#odds[seat] as Float64Array)[tricks] as number;
  }
}
