import type { VNode } from 'preact';
import type { Card } from '../../engine/tricks/card.ts';
import type { Seat } from '../../engine/tricks/seat.ts';
import type { TrickBoard, TrickPageTypes } from '../../protocol/games/tricks.ts';
import type { HostSnapshot, TableSnapshot } from '../../protocol/table.ts';
import type { Snapshot } from '../gamePage.ts';
import type { Guide } from '../ui/HowToPlay.tsx';
import type { PlateProps } from '../ui/Plate.tsx';

/** All in which the page of one trick game differs from another's. */
export interface TrickLook<Board extends TrickBoard> {
  readonly guide: Guide;
  /** What the numbers of a hint count, if not tricks. */
  readonly unit?: string;
  /** What is played for and how it stands, in the corner of the table. */
  standing(board: Board): VNode;
  /** What else lies on the felt. */
  felt?(snapshot: Snapshot<TrickPageTypes<Board>>): VNode | null;
  /** The card that has just come into the viewer's hand. */
  newCard?(board: Board): Card | null | undefined;
  /** What the seat to move is asked for, if that is not a card: its name, how to give it, and what limits it. */
  task?(board: Board): { name: string; how: string; limit?: string } | undefined;
  /** The game's own parts of a seat's plate. */
  plate(board: Board, seat: Seat): Partial<PlateProps>;
  /** The part of the score sheet that goes deal by deal. */
  sheet(board: Board, host?: HostSnapshot<TrickPageTypes<Board>>): VNode;
  /** What lies in place of the hand once a deal is finished. */
  summary?(snapshot: Snapshot<TrickPageTypes<Board>>): VNode | null;
  /** "Smart wins", once there is a result. */
  result(board: Board): string;
  /** What the end screen shows under that. */
  finalScores(table: TableSnapshot<TrickPageTypes<Board>>): VNode;
  /** The scores, for a screen reader. */
  sayScores(board: Board): string;
  /** What else a screen reader is to say of a new deal. */
  sayDeal?(board: Board): string;
  /** What it is to say of the game's own parts of a step. There is no `before` in a new deal. */
  sayStep?(before: Board | undefined, after: Board): string[];
  /** What it is to read out after the trick. */
  sayFelt?(board: Board): string;
  /** What it is to say when a deal or the game has ended. */
  sayEnding(board: Board): string | undefined;
}

/**
 * By the size of the table, where the cards of a trick lie: across and down from its centre, in
 * cards. They go clockwise from the bottom to the top, and the right side mirrors the left.
 */
// prettier-ignore
const SPOTS: Readonly<Record<number, readonly (readonly [x: number, y: number])[]>> = {
  2: [[0, 0.52], [0, -0.52]],
  3: [[0, 0.52], [-0.62, -0.52]],
  4: [[0, 0.52], [-1.04, 0], [0, -0.52]],
  5: [[0, 0.62], [-1.04, 0.42], [-0.54, -0.62]],
  6: [[0, 0.62], [-1.04, 0.52], [-1.04, -0.52], [0, -0.62]],
  7: [[0, 1.08], [-1.04, 0.98], [-1.04, -0.05], [-0.54, -1.08]],
};

/** The attributes by which the styles put something at a seat's place around the table. */
export function placeAround(
  { seats: { length }, bottom }: TrickBoard,
  seat: Seat,
): { 'data-place': number; 'data-edge': string; style: Record<string, number> } {
  const place = (seat - bottom + length) % length;
  const fromBottom = Math.min(place, length - place);
  const [x, y] = SPOTS[length]?.[fromBottom] ?? [0, 0];
  const isRight = fromBottom < place;
  const [side, end] = [isRight ? 'right' : 'left', place === 0 ? 'bottom' : 'top'];
  return {
    'data-place': place,
    'data-edge': x === 0 ? end : side,
    style: { '--x': isRight ? -x : x, '--y': y, '--from-bottom': fromBottom },
  };
}

/** How a trick is played and won. */
export const TRICK_RULES = [
  'Each player plays one card to a trick. Follow the suit that was led if you can; if not, play anything.',
  'The highest trump takes the trick, or else the highest card of the suit led. Aces are high.',
];

export const TRICK_KEYS: Guide['keys'] = [
  ['← →', 'Go through the hand'],
  ['↑ ↓', 'Go through the cards that may be played'],
  ['Enter, double-click', 'Play the card'],
  ['Q then S', 'Go to a card by its rank and suit'],
  ['R, B, O, M', 'Read out the trump, the trick, the scores, my hand'],
  ['E', 'Read out every open hand'],
  ['P', 'Previous trick'],
  ['L', 'Score sheet and log'],
  ['I', 'Hint'],
  ['N', 'Notebook'],
];
