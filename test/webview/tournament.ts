import { pageOf } from '../../src/extension/tournament/page.ts';

const players = ['a-rather-long-name-for-a-bot.py', ...'bcdefghijkl'].map((name) => `${name}.mjs`);

/** The page of a cancelled tournament of twelve, with a fault and a bot set aside. */
export const TOURNAMENT = pageOf('Whist tournament: class', {
  report: {
    games: 600,
    seed: '0123456789abcdef'.repeat(2),
    cancelled: true,
    entrants: players.map((player, rank) => ({
      player,
      rating: 1720 - 40 * rank,
      interval: [1680 - 40 * rank, 1760 - 40 * rank],
      games: 200,
      winRate: 0.5 - rank / 25,
      faults: Number(rank === 3),
      firstFault: rank === 3 ? 'threw Error\n    at /class/d.mjs:3:1' : undefined,
      aheadOfNext: rank % 4 === 0,
    })),
    excluded: [{ player: 'z.py', reason: 'z.py ended its own process (exit status 1).' }],
  },
  points: players.map((_, one) =>
    players.map((_, other) => (one === other ? 0 : 25 + (other - one) * 1.5)),
  ),
  firstFaults: [],
  field: [],
});
