// A bot for Three Trios. Save each change, then run "Whist: Rerun Last Game" to try it
// on the same cards. "Whist: Run Arena…" measures it. What it prints goes to the Output panel,
// under "Whist Bots".

// The library needs no installing: whatever runs this bot lends it.
import { TriosWorld, type CreateTriosPlayer } from 'whist-and-three-trios';

/** Is called once for each game. The seat is "red" or "blue", and the rules list the variants. */
const createPlayer: CreateTriosPlayer = ({ seat, rules }) => ({
  // Return a card's name and a cell. For chance, use the second argument, random(), so that a
  // seed repeats. To follow the moves, add observe(event), which hears "play" and "end".
  choose(view) {
    const world = new TriosWorld(view, rules);
    // Only the first moves are tried, since a large grid has thousands.
    const tried = world
      .legalMoves()
      .slice(0, 500)
      .map((move) => ({ move, lead: world.play(move).result(seat) }));
    return tried.reduce((best, each) => (each.lead > best.lead ? each : best)).move;
  },
});

export default createPlayer;
