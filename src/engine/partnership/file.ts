import type { GameFileContext, GameFileKind } from '../files/gameFileKind.ts';
import type { Given } from '../files/keys.ts';
import { MAX_BOARDS_BYTES } from '../files/limits.ts';
import { pathMeant, readNamedFile } from '../files/namedFile.ts';
import { error, type Reading } from '../files/problem.ts';
import { completeSettings, keysOfSettings, settingsInKeys } from '../files/settings.ts';
import { playerType } from '../files/values.ts';
import { withPlainSeats } from '../tricks/seating.ts';
import { playersSetting } from '../tricks/settings.ts';
import { startBoards } from './boards.ts';
import { readBoards } from './pbn/read.ts';
import { PARTNERSHIP_NPCS } from './players/index.ts';
import { startPartnership, type PartnershipState } from './rules.ts';
import { faultInDeal, faultInLength, PARTNERSHIP_SETTINGS } from './settings.ts';
import { boardsPath } from './values.ts';

const keys = keysOfSettings(PARTNERSHIP_SETTINGS);

/** However `random` is seated, it must reach a seat's key, to be refused there with the reason. */
const keysWithRandom = {
  ...keys,
  ...keysOfSettings({
    players: playersSetting(playerType(['random', ...Object.keys(PARTNERSHIP_NPCS)]), [
      '',
      '',
      '',
      '',
    ]),
  }),
};

/** How Partnership Whist's files are read. A file must name this game. */
export const PARTNERSHIP_FILE: GameFileKind<PartnershipState> = {
  otherNames: ['partnership'],
  keys,
  adviceOnKeys: {
    leader: 'Write dealer instead: the seat after the dealer leads.',
    nbStartCards: 'Remove it: every hand has 13 cards here. For a short game, write deals=1.',
    enforceRules: 'Remove it: everyone must follow suit here.',
  },
  withOwnKeys: (written) => withPlainSeats(keysWithRandom, written),
  dealsFile: { extension: '.pbn', key: 'boards', maxBytes: MAX_BOARDS_BYTES },
  deal,
};

async function deal(
  given: Given,
  { files, freshSeed }: GameFileContext,
): Promise<Reading<PartnershipState>> {
  const written = settingsInKeys(PARTNERSHIP_SETTINGS, given, freshSeed);
  const entry = given.boards;
  const faults = {
    deal: faultInDeal({ ...written, boards: entry && 1 }),
    deals: faultInLength(written),
  };
  const problems = Object.entries(faults).flatMap(([key, fault]) =>
    fault === undefined ? [] : { ...error(fault, given[key]?.line), source: given[key]?.flag },
  );
  if (!entry)
    return { value: startPartnership(completeSettings(PARTNERSHIP_SETTINGS, written)), problems };

  const name = await pathMeant(entry.value as string, files);
  const file = await files.read(name, MAX_BOARDS_BYTES);
  const boards = readNamedFile({ key: 'boards', kind: boardsPath, entry, name }, file, readBoards);
  const value =
    boards.value && problems.length === 0 ? startBoards(written, boards.value) : undefined;
  return { value, problems: [...problems, ...boards.problems] };
}
