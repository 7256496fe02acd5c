import type { Guide } from '../ui/HowToPlay.tsx';

/** How to play Three Trios. */
export const TRIOS_GUIDE: Guide = {
  rules: [
    'Take turns to place a card in an empty cell: click the card, then the cell.',
    'It battles each opposing card next to it, by the two values that face each other. A beaten card flips to your colour, and battles its own neighbours in turn.',
    'The rules above the board say which value wins. When the grid is full, whoever owns more cards wins, counting the one left in hand.',
  ],
  keys: [
    ['Arrows', 'Go through the hand or the board'],
    ['Enter', 'Pick up the card, or place it'],
    ['Escape', 'Put the card back'],
    ['I', 'Hint'],
    ['H', 'Flip hints'],
    ['R, B, O, M', 'Read out the rules, the last move, the scores, my hand'],
  ],
};
