import { whist } from '../../engine/whist/game.ts';
import type { Family, Length } from './family.ts';

const race = (label: string, nbStartCards: number, winningScore: number): Length => ({
  label,
  description: `${nbStartCards} cards, first to ${winningScore}`,
  values: { nbStartCards, winningScore },
});

export const whistFamily: Family = {
  name: 'whist',
  members: [
    {
      id: whist.id,
      lengths: [race('Standard', 13, 20), race('Short', 13, 7), race('Quick', 4, 6)],
      usualKeys: { winningScore: 11 },
    },
  ],
  playCommand: 'whist.play',
  viewType: 'whist.table',
};
