import type { Guide } from '../ui/HowToPlay.tsx';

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
