import { partnershipWhist } from '../../engine/partnership/game.ts';
import type { Member } from './family.ts';

export const partnershipMember: Member = {
  id: partnershipWhist.id,
  lengths: [
    { label: 'Short Whist', description: 'one game to 5', values: { winningScore: 5 } },
    {
      label: 'A rubber',
      description: 'the best of three games, with honours',
      values: { rubber: true, honours: true },
    },
    {
      label: 'A drive',
      description: 'five deals, with trumps in turn',
      values: { deals: 5, trump: 'hearts,clubs,diamonds,spades,none' },
    },
    { label: 'One deal', values: { deals: 1 } },
  ],
};
