import type { World } from '../play/world.ts';
import { freeCells, withCards, type Board, type Cell } from './board.ts';
import { flipsOf } from './battle.ts';
import type { TriosMove, TriosView } from './player.ts';
import { solve, type Solution } from './search/solve.ts';
import { opponentOf, type Colour } from './seat.ts';
import { ruleSetOf, type Variant } from './variants.ts';

/** A position of Three Trios. Nothing in the game is hidden, so it is simply what a bot sees. */
export class TriosWorld implements World<Colour, TriosMove>, TriosView {
  readonly board: Board;
  readonly hands: TriosView['hands'];
  readonly free: readonly Cell[];
  readonly rules: readonly Variant[];

  constructor({ board, hands }: Pick<TriosView, 'board' | 'hands'>, rules: readonly Variant[]) {
    this.board = board;
    this.hands = hands;
    this.free = freeCells(board);
    this.rules = rules;
  }

  get toMove(): Colour | null {
    // A grid has an odd number of card cells, and Red moves first.
    if (this.free.length === 0) return null;
    return this.free.length % 2 === 1 ? 'red' : 'blue';
  }

  legalMoves(): TriosMove[] {
    const hand = this.toMove === null ? [] : this.hands[this.toMove];
    return this.free.flatMap(([row, column]) =>
      hand.map(({ name }) => ({ card: name, row, column })),
    );
  }

  play({ card: name, row, column }: TriosMove): this {
    const { board, hands, rules, toMove: mover } = this;
    const card = mover ? hands[mover].find((held) => held.name === name) : undefined;
    if (!mover || !card || board[row]?.[column] !== null)
      throw new RangeError(
        `${name} at row ${row}, column ${column} is not one of the legal moves.`,
      );
    const cell = [row, column] as const;
    const flips = flipsOf({ board, mover, rules: ruleSetOf(rules) }, card, cell);
    const after = {
      board: withCards(board, mover, [{ cell, card }, ...flips]),
      hands: { ...hands, [mover]: hands[mover].filter((held) => held !== card) },
    };
    return new TriosWorld(after, rules) as this;
  }

  /** A player's score less the other's. */
  result(seat: Colour): number {
    const scoreOf = (colour: Colour): number =>
      this.hands[colour].length +
      this.board.flat().filter((content) => content !== 'hole' && content?.owner === colour).length;
    return scoreOf(seat) - scoreOf(opponentOf(seat));
  }

  /** The best move and its margin: exact on 3×3 and near the end, else from this many positions. */
  solve(nodeBudget?: number): Solution {
    return solve(this, this.toMove ?? 'red', this.rules, nodeBudget);
  }
}
