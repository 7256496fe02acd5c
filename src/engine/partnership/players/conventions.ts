/** What a person may expect of a `smart` or `expert` partner, and what it expects in return. */
export const CONVENTIONS: readonly string[] = [
  'Lead from a long suit: the top of touching honours, such as the king from king and queen, or else the lowest card.',
  'Cash your winners, and return the suit that your partner led.',
  'With five or more trumps, lead them, to draw those of the other side.',
  'Second hand plays low. Third hand plays high. Of equal cards, play the lowest.',
  'To call for trumps, play a needlessly high small card in another suit, and then a lower one. Your partner answers by leading trumps.',
];
