import { germanWhist } from '../../engine/german/game.ts';
import type { Member } from './family.ts';

export const germanMember: Member = {
  id: germanWhist.id,
  joins: 'whist',
  lengths: [
    { label: 'One deal', values: { deals: 1 } },
    { label: 'Two deals', description: 'each player deals once', values: { deals: 2 } },
  ],
};
