import { firstReason, type Checks, type Reason } from '../../play/reason.ts';
import { firstFlips, type Flip } from '../battle.ts';
import { cellBeside, neighboursOf, openSides, type Cell } from '../board.ts';
import { EDGES, FACING, type Edge, type TriosCard } from '../card.ts';
import type { TriosMove } from '../player.ts';
import { battlefieldOf, colourToMove, placeCard, type TriosState } from '../rules.ts';
import type { Colour } from '../seat.ts';

// A reason compares how play goes on after each move, so that it names what the solver would use,
// and not just any weakness. Every flip is the rules' own, so it holds under every variant.

/** A move of a line, with the cards that it flips. */
export interface Step {
  readonly move: TriosMove;
  readonly flips: readonly Flip[];
}

type Line = readonly [Step, ...Step[]];

/** How the reply takes a card: in battle on a side that some cards could attack, or by a capture rule. */
export type Opening = Pick<Flip, 'card' | 'cell'> &
  (
    | { readonly side: Edge; readonly attackers: number }
    | { readonly rule: Flip['cause']; readonly reply: TriosMove }
  );

/** How play goes on after the move that was made, and after the better one. */
interface Choice {
  readonly played: Line;
  readonly better: Line;
  readonly opening: Opening | undefined;
  /** The moves that would not have been mistakes. */
  readonly good: readonly TriosMove[];
}

export type MoveReason = Reason<typeof CHECKS>;

/** Why one move is better than the one played, given each with the moves that would follow it. */
export function reasonFor(
  state: TriosState,
  betterMoves: readonly TriosMove[],
  playedMoves: readonly TriosMove[],
  good: readonly TriosMove[],
): MoveReason | undefined {
  const [better, played] = [lineOf(state, betterMoves), lineOf(state, playedMoves)];
  return firstReason(CHECKS, { played, better, opening: openingIn(state, played), good });
}

/** Several often hold, so the plainest come first. */
const CHECKS = {
  comboAllowed: ({ played, played: [, reply], better, opening }) =>
    opening &&
    reply &&
    reply.flips.length > 1 &&
    isReplyWorse(played, better) && { opening, reply },
  missedFlips({ played, better }) {
    const isGain = flipsAt(better, 0) > flipsAt(played, 0) && netOf(better) >= netOf(played);
    return isGain && { better: better[0], flipped: flipsAt(played, 0) };
  },
  sideLeftOpen: ({ played, better, opening }) =>
    opening && isReplyWorse(played, better) && { opening },
  noWayBack({ played, better: [first, reply, answer], opening }) {
    if (!opening || !reply || !answer || flipsAt(played, 2) >= answer.flips.length) return false;
    const flipsBack = reply.flips.some(({ cell }) => isFlipped(cell, answer.flips));
    return flipsBack && { opening, better: first.move, answer: answer.move };
  },
  cardSpent({ played: [{ move, flips }], better: [first, ...rest], good }) {
    if (good.some(({ card }) => card === move.card)) return false;
    const later = rest.find((step) => step.move.card === move.card);
    return later && later.flips.length > flips.length && { better: first.move, later };
  },
  missedFollowUp({ played, better: [first, reply, answer] }) {
    if (!reply || !answer || answer.flips.length <= flipsAt(played, 2)) return false;
    return { better: first.move, reply: reply.move, answer };
  },
  lateLoss({ played, better }) {
    const lossIn = (line: Line): Step | undefined =>
      line.find(({ flips }, place) => place % 2 === 1 && isFlipped(cellOf(line[0].move), flips));
    const loss = lossIn(played);
    if (!loss || loss === played[1] || lossIn(better)) return false;
    return { played: played[0].move, loss: loss.move };
  },
} satisfies Checks<Choice>;

const flipsAt = (line: Line, place: number): number => line[place]?.flips.length ?? 0;
/** The cards gained by a move, less those lost to the reply. */
const netOf = (line: Line): number => flipsAt(line, 0) - flipsAt(line, 1);
const cellOf = ({ row, column }: TriosMove): Cell => [row, column];
const isSameCell = (one: Cell, other: Cell): boolean => one[0] === other[0] && one[1] === other[1];
const isFlipped = (cell: Cell, flips: readonly Flip[]): boolean =>
  flips.some((flip) => isSameCell(flip.cell, cell));

function lineOf(state: TriosState, moves: readonly TriosMove[]): Line {
  return moves.map((move) => {
    state = placeCard(state, move);
    return { move, flips: state.lastFlips };
  }) as [Step, ...Step[]];
}

/** Whether the reply flips more than it would after the better move, and not just what this one won. */
function isReplyWorse(played: Line, better: Line): boolean {
  return flipsAt(played, 1) > flipsAt(better, 1) && netOf(played) <= netOf(better);
}

function openingIn(state: TriosState, [{ move }, reply]: Line): Opening | undefined {
  const taken = reply?.flips.filter(({ step }) => step === 0) ?? [];
  const flip = taken.find(({ cell }) => isSameCell(cell, cellOf(move))) ?? taken[0];
  if (!reply || !flip) return undefined;
  const { card, cell, cause } = flip;
  if (cause !== 'battle') return { card, cell, rule: cause, reply: reply.move };
  const side = EDGES.find((each) => isSameCell(cellBeside(cell, each), cellOf(reply.move))) as Edge;
  const after = placeCard(state, move);
  return {
    card,
    cell,
    side,
    attackers: attackersOf(after, colourToMove(after) as Colour, cell, side),
  };
}

/** What a move plainly does for its player. */
export type Merit =
  | { readonly kind: 'flips'; readonly flips: readonly Flip[] }
  | { readonly kind: 'covers'; readonly card: TriosCard; readonly cell: Cell }
  | { readonly kind: 'closed' | 'safe' };

export function meritsOf(state: TriosState, move: TriosMove): Merit[] {
  const after = placeCard(state, move);
  const flips = after.lastFlips;
  const merits: Merit[] = flips.length > 0 ? [{ kind: 'flips', flips }] : [];
  const other = colourToMove(after);
  if (other === null) return merits;
  const cell = cellOf(move);
  const covered = neighboursOf(state.board, cell).find(
    (next) => next.owner !== other && attackersOf(state, other, next.cell, FACING[next.side]) > 0,
  );
  if (covered) merits.push({ kind: 'covers', card: covered.card, cell: covered.cell });
  const sides = openSides(after.board, cell);
  if (sides.every((side) => attackersOf(after, other, cell, side) === 0))
    merits.push({ kind: sides.length === 0 ? 'closed' : 'safe' });
  return merits;
}

/** The cards of a hand that would flip the card in a cell from one of its sides, by any rule but a combo. */
function attackersOf(state: TriosState, attacker: Colour, cell: Cell, side: Edge): number {
  const field = battlefieldOf(state, attacker);
  const neighbours = neighboursOf(state.board, cellBeside(cell, side));
  const attacks = state.hands[attacker].map((card) => firstFlips(field, card, neighbours));
  return attacks.filter((flips) => isFlipped(cell, flips)).length;
}
