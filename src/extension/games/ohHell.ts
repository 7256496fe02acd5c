import { ohHell } from '../../engine/ohHell/game.ts';
import type { Member } from './family.ts';

export const ohHellMember: Member = {
  id: ohHell.id,
  joins: 'whist',
  usualKeys: { handSizes: '7..1' },
  lengths: [
    { label: 'Short', description: 'hands of 7 down to 1', values: { handSizes: '7..1' } },
    { label: 'Down and up', description: 'from 7 to 1 and back', values: { handSizes: '7..1..7' } },
    { label: 'Quick', description: 'hands of 3 down to 1', values: { handSizes: '3..1' } },
  ],
};
