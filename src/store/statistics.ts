import type { GameId } from '../engine/game.ts';
import type { Summary } from './save.ts';

/** How one human has done in a group of games. */
export interface Standing {
  readonly game: GameId;
  /** Their types in alphabetical order, or null for the row that sums up the game. */
  readonly opponents: string | null;
  readonly assisted: boolean;
  played: number;
  won: number;
  points: number;
}

/** The standings from saved games, given oldest first. Finished games with one human count. */
export function standingsOf(games: readonly Summary[]): Standing[] {
  const standings = new Map<string, Standing>();
  const seedsSeen = new Set<string>();
  for (const { game, seed, seats, result, assisted: hadHelp } of games) {
    // Whoever has played or watched a seed has seen its cards.
    const assisted = hadHelp || seedsSeen.has(`${game} ${seed}`);
    seedsSeen.add(`${game} ${seed}`);
    const [human, secondHuman] = seats.filter(({ type }) => type === 'human');
    if (!human || secondHuman || result === 'unfinished' || result === 'stopped') continue;

    const types = seats.filter((seat) => seat !== human).map(({ type }) => type);
    for (const opponents of [null, types.sort().join(', ')]) {
      const key = JSON.stringify([game, assisted, opponents ?? '']);
      const standing = standings.get(key) ?? {
        game,
        opponents,
        assisted,
        played: 0,
        won: 0,
        points: 0,
      };
      standings.set(key, standing);
      standing.played++;
      standing.won += Number(result === seats.indexOf(human));
      standing.points += human.score;
    }
  }
  return [...standings].sort(([a], [b]) => (a < b ? -1 : 1)).map(([, standing]) => standing);
}
