import { cellNumber, neighboursOf, type Board, type Cell, type Neighbour } from './board.ts';
import { SIDES, type TriosCard } from './card.ts';
import type { Colour } from './seat.ts';
import type { RuleSet } from './variants.ts';

/** A card that changes hands. */
export interface Flip {
  readonly cell: Cell;
  readonly card: TriosCard;
  readonly cause: 'battle' | 'same' | 'plus' | 'combo';
  /** 0 when the placed card flips it; one more for each link of a combo. */
  readonly step: number;
}

/** A position in which one player is to place a card. */
export interface Battlefield {
  readonly board: Board;
  readonly mover: Colour;
  readonly rules: RuleSet;
}

/** The flips that placing a card makes, in the order in which they happen. */
export function flipsOf(field: Battlefield, card: TriosCard, cell: Cell): Flip[] {
  return withCombo(field, firstFlips(field, card, neighboursOf(field.board, cell)));
}

/** The flips that a placed card makes by itself, before any combo. */
export function firstFlips(
  { mover, rules }: Battlefield,
  card: TriosCard,
  neighbours: readonly Neighbour[],
): Flip[] {
  const caught = rules.capture?.catches(card, neighbours);
  const flips: Flip[] = [];
  for (const neighbour of neighbours) {
    if (neighbour.owner === mover) continue;
    const byBattle = rules.beats(card[neighbour.side], neighbour.value) ? 'battle' : undefined;
    const cause = caught?.includes(neighbour) ? rules.capture?.name : byBattle;
    if (cause) flips.push({ cell: neighbour.cell, card: neighbour.card, cause, step: 0 });
  }
  return flips;
}

function withCombo({ board, mover, rules }: Battlefield, first: readonly Flip[]): Flip[] {
  const flips = [...first];
  const flipped = new Set(flips.map(({ cell }) => cellNumber(board, cell)));
  // The list grows as it is walked, so each flipped card gets its own turn to battle.
  for (const attacker of flips) {
    for (const { owner, card, cell, side, value } of neighboursOf(board, attacker.cell)) {
      if (owner === mover || !rules.beats(attacker.card[side], value)) continue;
      if (flipped.has(cellNumber(board, cell))) continue;
      flipped.add(cellNumber(board, cell));
      flips.push({ cell, card, cause: 'combo', step: attacker.step + 1 });
    }
  }
  return flips;
}

/** Counts the flips of any card in one cell. Cards that flip the same neighbours share one combo. */
export function flipCounter(field: Battlefield, cell: Cell): (card: TriosCard) => number {
  const neighbours = neighboursOf(field.board, cell);
  if (neighbours.every(({ owner }) => owner === field.mover)) return () => 0;
  const countBySides: (number | undefined)[] = Array.from({ length: 2 ** SIDES.length });
  return (card) => {
    const first = firstFlips(field, card, neighbours);
    const sides = first.reduce(
      (bits, flip) => bits | (1 << neighbours.findIndex(({ cell }) => cell === flip.cell)),
      0,
    );
    return (countBySides[sides] ??= withCombo(field, first).length);
  };
}

/** The cells of some flips, in reading order. */
export function flippedCells(flips: readonly Flip[]): Cell[] {
  return flips.map(({ cell }): Cell => [...cell]).sort((a, b) => a[0] - b[0] || a[1] - b[1]);
}
