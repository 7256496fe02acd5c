import type { GameFileKind } from '../files/gameFileKind.ts';
import { error } from '../files/problem.ts';
import { completeSettings, keysOfSettings, settingsInKeys } from '../files/settings.ts';
import { playerType } from '../files/values.ts';
import { withPlainSeats } from '../tricks/seating.ts';
import { playersSetting } from '../tricks/settings.ts';
import { PARTNERSHIP_NPCS } from './players/index.ts';
import { startPartnership, type PartnershipState } from './rules.ts';
import { faultInDeal, faultInLength, PARTNERSHIP_SETTINGS } from './settings.ts';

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
  deal(given, { freshSeed }) {
    const written = settingsInKeys(PARTNERSHIP_SETTINGS, given, freshSeed);
    const faults = { deal: faultInDeal(written), deals: faultInLength(written) };
    const problems = Object.entries(faults).flatMap(([key, fault]) =>
      fault === undefined ? [] : { ...error(fault, given[key]?.line), source: given[key]?.flag },
    );
    return { value: startPartnership(completeSettings(PARTNERSHIP_SETTINGS, written)), problems };
  },
};
