import { faultInSettings } from '../files/schemas.ts';
import {
  completeSettings,
  SEED,
  setting,
  THINKING_TIME,
  type SettingsOf,
  type SomeSettingsOf,
} from '../files/settings.ts';
import { wholeNumber, yesOrNo } from '../files/values.ts';
import { exactly } from '../tricks/seat.ts';
import { dealerSetting, MOST_DEALS, seatSettings } from '../tricks/settings.ts';
import { lawfulPlayer, seatNumberOrRandom } from '../tricks/values.ts';
import { GERMAN_NPCS } from './players/npcs.ts';

export const TABLE_OF_TWO = exactly(2);

/** Everything that a German Whist file decides. */
export const GERMAN_SETTINGS = {
  seed: SEED,
  thinkingTime: THINKING_TIME,
  ...seatSettings(TABLE_OF_TWO, lawfulPlayer(Object.keys(GERMAN_NPCS))),
  deals: setting({
    meaning: 'The deals that are played. Most points wins.',
    kind: wholeNumber(1, MOST_DEALS),
    fallback: 1,
  }),
  allTricks: setting({
    meaning: 'Whether all 26 tricks score, and not only the last 13.',
    kind: yesOrNo,
    fallback: false,
  }),
  dealer: dealerSetting(seatNumberOrRandom(TABLE_OF_TWO)),
};

export type GermanSettings = SettingsOf<typeof GERMAN_SETTINGS>;

/** Fills in the settings that were left out. Throws a `RangeError` if they cannot be played. */
export function germanSettings(given: SomeSettingsOf<typeof GERMAN_SETTINGS>): GermanSettings {
  const fault = faultInSettings(GERMAN_SETTINGS, given);
  if (fault !== undefined) throw new RangeError(fault);
  return completeSettings(GERMAN_SETTINGS, given);
}
