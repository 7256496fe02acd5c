// A bot for Three Trios. Save each change, then run "Whist: Rerun Last Game" to try it
// on the same cards. "Whist: Run Arena…" measures it. What it prints goes to the Output panel,
// under "Whist Bots".

// Each side of a card, the way to the cell on that side, and the side that faces it from there.
const SIDES = [
  ['north', -1, 0, 'south'],
  ['south', 1, 0, 'north'],
  ['east', 0, 1, 'west'],
  ['west', 0, -1, 'east'],
];

/**
 * Is called once for each game. The seat is "red" or "blue", and the rules list the variants.
 * @type {import('whist-and-three-trios').CreateTriosPlayer}
 */
export default function createPlayer({ seat, rules }) {
  // A value runs from 1 to 10. Under Reverse, the low ones are strong.
  const power = (value) => (rules.includes('reverse') ? 11 - value : value);

  /** A point for each battle won, less a little for each weak side left open. It sees no combos. */
  function merit(board, { card, row, column }) {
    let total = 0;
    for (const [side, down, right, facing] of SIDES) {
      // A cell holds "hole", null or { owner, card }.
      const next = board[row + down]?.[column + right];
      if (next === null) total -= (10 - power(card[side])) / 12;
      else if (next?.card && next.owner !== seat && power(card[side]) > power(next.card[facing]))
        total += 1;
    }
    return total;
  }

  return {
    // Return a card's name and a cell. For chance, use the second argument, random(), so that a
    // seed repeats. To follow the moves, add observe(event), which hears "play" and "end".
    choose({ board, hands, free }) {
      const moves = free.flatMap(([row, column]) =>
        hands[seat].map((card) => ({ card, row, column })),
      );
      const best = moves.reduce((a, b) => (merit(board, b) > merit(board, a) ? b : a));
      return { card: best.card.name, row: best.row, column: best.column };
    },
  };
}
