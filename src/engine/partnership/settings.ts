import { faultInSettings } from '../files/schemas.ts';
import {
  completeSettings,
  SEED,
  setting,
  THINKING_TIME,
  type Setting,
  type SettingsOf,
  type SomeSettingsOf,
} from '../files/settings.ts';
import { filePath, wholeNumber, yesOrNo, type ValueKind } from '../files/values.ts';
import { RANKS } from '../tricks/card.ts';
import { TABLE_OF_FOUR } from '../tricks/fourSeats.ts';
import {
  dealerSetting,
  faultInFirstDeal,
  FIRST_DEAL,
  MOST_DEALS,
  seatSettings,
} from '../tricks/settings.ts';
import { lawfulPlayer, seatOrRandom, trumpRule, type TrumpRule } from '../tricks/values.ts';
import { counted } from '../words.ts';
import { PARTNERSHIP_NPCS } from './players/npcs.ts';

const anyPath = filePath([]);

/** The path of a PBN file. A flag has no comment to take off it. */
export const boardsPath: ValueKind<string> = {
  ...anyPath,
  allowed: "a PBN file's path",
  parse: (text, entry) =>
    entry?.flag === undefined ? anyPath.parse(text, entry) : text || undefined,
};

export const HAND_SIZE = RANKS.length;

/** A file gives the path of the boards. The settings keep their number, and the state their deals. */
const BOARDS: Setting<number | null> = {
  keys: (name) => ({
    [name]: {
      meaning: 'The boards of a PBN file, which are played in order. A record has their number.',
      kind: boardsPath,
      byDefault: 'shuffled',
    },
  }),
  fromKeys: () => undefined,
  schema: wholeNumber(1, MOST_DEALS).schema,
  complete: (given) => given ?? null,
};

interface Length {
  readonly deals?: number | null;
  readonly boards?: number | null;
  readonly rubber?: boolean;
}

/** Everything that a Partnership Whist file decides. */
export const PARTNERSHIP_SETTINGS = {
  seed: SEED,
  winningScore: setting({
    meaning: 'The points that win a game.',
    kind: wholeNumber(1, 100),
    fallbackFrom: ({ deals, boards, rubber }: Length) => (deals || (boards && !rubber) ? null : 5),
    byDefault: '5',
  }),
  honours: setting({
    meaning:
      'Whether a side that is dealt three or all of the four top trumps scores 2 or 4 points.',
    kind: yesOrNo,
    fallback: false,
  }),
  rubber: setting({
    meaning: 'Whether the first side to win two games wins.',
    kind: yesOrNo,
    fallback: false,
  }),
  deals: setting({
    meaning:
      'Plays exactly this many deals, in place of a game to a winning score. Most points wins.',
    kind: wholeNumber(1, MOST_DEALS),
    fallback: null,
    byDefault: 'none',
  }),
  thinkingTime: THINKING_TIME,
  ...seatSettings(TABLE_OF_FOUR, lawfulPlayer(Object.keys(PARTNERSHIP_NPCS))),
  trump: setting<TrumpRule>({
    meaning: "How trumps are chosen: by the dealer's last card, or in turn from a list.",
    kind: trumpRule,
    fallback: 'turnUp',
  }),
  dealer: dealerSetting(seatOrRandom),
  deal: FIRST_DEAL,
  boards: BOARDS,
};

export type PartnershipSettings = SettingsOf<typeof PARTNERSHIP_SETTINGS>;
export type SomePartnershipSettings = SomeSettingsOf<typeof PARTNERSHIP_SETTINGS>;

/** Fills in the settings that were left out. Throws a `RangeError` if they cannot be played. */
export function partnershipSettings(given: SomePartnershipSettings): PartnershipSettings {
  const fault =
    faultInSettings(PARTNERSHIP_SETTINGS, given) ?? faultInDeal(given) ?? faultInLength(given);
  if (fault !== undefined) throw new RangeError(fault);
  return completeSettings(PARTNERSHIP_SETTINGS, given);
}

/** Why the `deal` setting cannot be played, if it cannot. */
export function faultInDeal({ deal, boards }: SomePartnershipSettings): string | undefined {
  if (deal && boards) return 'deal and boards both say which cards are dealt. Remove one of them.';
  return faultInFirstDeal(deal, HAND_SIZE, `Partnership Whist needs ${HAND_SIZE}.`);
}

/** Why the settings do not tell when the game ends, if they do not. */
export function faultInLength({
  deals,
  rubber,
  winningScore,
}: SomePartnershipSettings): string | undefined {
  const other = rubber ? 'rubber' : winningScore && 'winningScore';
  if (!deals || !other) return undefined;
  return `deals and ${other} both say when the game ends. Remove ${other} to play ${counted(deals, 'deal')}, or remove deals.`;
}

/** The score that wins a game. None does where all the deals or boards are played. */
export function goalOf({ deals, winningScore }: PartnershipSettings): number {
  return (deals === null ? winningScore : null) ?? Number.MAX_SAFE_INTEGER;
}

/** The deals after which the game ends at the latest, if there is such a number. */
export function mostDealsOf({ deals, boards }: PartnershipSettings): number | null {
  return deals === null || boards === null ? (deals ?? boards) : Math.min(deals, boards);
}

/** The deals that are played, where no score ends the game sooner. */
export function fixedDealsOf(settings: PartnershipSettings): number | null {
  return goalOf(settings) === Number.MAX_SAFE_INTEGER ? mostDealsOf(settings) : null;
}

/** Whether two games are needed to win. */
export function isRubber({ deals, rubber }: PartnershipSettings): boolean {
  return rubber && deals === null;
}
