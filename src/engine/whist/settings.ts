import { faultInSettings } from '../files/schemas.ts';
import {
  completeSettings,
  SEED,
  setting,
  THINKING_TIME,
  type SettingsOf,
  type SomeSettingsOf,
} from '../files/settings.ts';
import { playerType, wholeNumber, yesOrNo } from '../files/values.ts';
import { TABLE_OF_FOUR } from '../tricks/fourSeats.ts';
import { faultInFirstDeal, FIRST_DEAL, handSizeIn, seatSettings } from '../tricks/settings.ts';
import { seatOrRandom, suitOr } from '../tricks/values.ts';
import { WHIST_NPCS } from './players/npcs.ts';

/** Everything that a Whist file decides. */
export const WHIST_SETTINGS = {
  seed: SEED,
  nbStartCards: setting({
    meaning: 'The cards dealt to each player.',
    kind: wholeNumber(1, 13),
    fallbackFrom: ({ deal }: { deal?: string | null }) => handSizeIn(deal) ?? 13,
    byDefault: '13',
    identifies: 'byName',
  }),
  winningScore: setting({
    meaning: 'The tricks that win the game.',
    kind: wholeNumber(1, 1000),
    fallback: 20,
    identifies: 'byName',
  }),
  thinkingTime: THINKING_TIME,
  enforceRules: setting({
    meaning: 'Whether the game stops when an NPC fails to follow suit.',
    kind: yesOrNo,
    fallback: false,
    identifies: 'byName',
  }),
  ...seatSettings(TABLE_OF_FOUR, playerType(Object.keys(WHIST_NPCS)), 'random'),
  trump: setting({
    meaning: 'The trump suit of every deal.',
    kind: suitOr({ random: 'random' } as const),
    fallback: 'random' as const,
    identifies: 'byValue',
  }),
  leader: setting({
    meaning: 'The seat that leads to the first trick of every deal.',
    kind: seatOrRandom,
    fallback: 'random' as const,
  }),
  deal: FIRST_DEAL,
};

export type WhistSettings = SettingsOf<typeof WHIST_SETTINGS>;
export type SomeWhistSettings = SomeSettingsOf<typeof WHIST_SETTINGS>;

/** Fills in the settings that were left out. Throws a `RangeError` if they cannot be played. */
export function whistSettings(given: SomeWhistSettings): WhistSettings {
  // A program may go beyond a file's limits. Only what the rules cannot play with is refused.
  const { players, nbStartCards, trump, leader } = WHIST_SETTINGS;
  const fault =
    faultInSettings({ players, nbStartCards, trump, leader }, given) ?? faultInDeal(given);
  if (fault !== undefined) throw new RangeError(fault);
  return completeSettings(WHIST_SETTINGS, given);
}

/** Why the `deal` setting cannot be played, if it cannot. */
export function faultInDeal({ deal, nbStartCards }: SomeWhistSettings): string | undefined {
  return faultInFirstDeal(deal, nbStartCards, `nbStartCards is ${nbStartCards}. They must agree.`);
}
