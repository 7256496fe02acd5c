/** What a person may expect of a `smart` or `expert` partner, and what it expects in return. */
export const CONVENTIONS: readonly string[] = [
  'Open a long suit with its lowest card, or lead the top of touching honours, such as the king from king and queen.',
  'Return the suit that your partner led, and trumps above all.',
  'With five or more trumps, lead them, to draw those of the other side.',
  'Second hand plays low, and third hand high. Of equal cards, play the lowest.',
  'To call for trumps, play a needlessly high small card of another suit, then a lower one. Your partner answers by leading trumps.',
];
