import { startBoards } from '../../engine/partnership/boards.ts';
import type { PbnBoard } from '../../engine/partnership/deal.ts';
import { partnershipWhist } from '../../engine/partnership/game.ts';
import { readBoards } from '../../engine/partnership/pbn/read.ts';
import { pbnOf } from '../../engine/partnership/pbn/write.ts';
import { SUIT_NAMES } from '../../engine/tricks/card.ts';
import { COMPASS } from '../../engine/tricks/fourSeats.ts';
import { capitalised } from '../../engine/words.ts';
import type { DealsChoice, DealsFormat, Member } from './family.ts';

/** PBN files, which Partnership Whist plays and writes. */
const pbnFormat: DealsFormat = {
  name: 'PBN',
  question: 'Which board?',
  choicesIn(text) {
    const { value, problems } = readBoards(text);
    return { value: value && choicesOf(value), problems };
  },
  bytesOf: pbnOf,
};

export const partnershipMember: Member = {
  id: partnershipWhist.id,
  joins: 'whist',
  dealsFormat: pbnFormat,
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

function choicesOf(boards: readonly PbnBoard[]): DealsChoice[] {
  const choice = (label: string, played: readonly PbnBoard[]): DealsChoice => ({
    label,
    start: (seed) => startBoards({ seed }, played),
  });
  const each = boards.map((board) => ({
    ...choice(`Board ${board.number}`, [board]),
    description: describe(board),
  }));
  return boards.length > 1 ? [choice(`All ${boards.length} boards`, boards), ...each] : each;
}

function describe({ dealer, trump }: PbnBoard): string {
  const dealing = dealer === undefined ? '' : `${capitalised(COMPASS[dealer])} deals, `;
  if (trump === undefined) return `${dealing}a card is turned up`;
  return `${dealing}${trump ? `${SUIT_NAMES[trump]} are trumps` : 'no trumps'}`;
}
