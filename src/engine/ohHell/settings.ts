import * as v from 'valibot';
import { faultInSettings, schemaOf } from '../files/schemas.ts';
import {
  completeSettings,
  SEED,
  setting,
  THINKING_TIME,
  type SettingsOf,
  type SomeSettingsOf,
} from '../files/settings.ts';
import { bare, oneOf, wholeNumber, yesOrNo, type ValueKind } from '../files/values.ts';
import { PACK } from '../tricks/card.ts';
import type { TableSize } from '../tricks/seat.ts';
import { dealerSetting, MOST_DEALS, seatSettings } from '../tricks/settings.ts';
import { lawfulPlayer, seatNumberOrRandom, trumpRule, type TrumpRule } from '../tricks/values.ts';
import { spelt } from '../words.ts';
import type { Scoring } from './bidding.ts';
import { OH_HELL_NPCS } from './players/npcs.ts';

export const OH_HELL_TABLE: TableSize = { fewest: 3, usual: 4, most: 7 };

const USUAL_LARGEST = 10;
const RANGE = /\s*(?:\.{2,3}|[…–-]|(?:down\s*|up\s*)?to)\s*/gi;

/** The numbers along some turning points: 3, 1, 2 gives 3, 2, 1, 2. */
function through(points: readonly number[]): number[] {
  return points.flatMap((to, place) => {
    const from = points[place - 1];
    if (from === undefined) return [to];
    return Array.from(
      { length: Math.abs(to - from) },
      (_, step) => from + Math.sign(to - from) * (step + 1),
    );
  });
}

// Whether the pack can supply a size depends on the players, so that is checked with them.
const handSize = wholeNumber(1, PACK.length);

const handSizes: ValueKind<readonly number[]> = {
  allowed: `up to ${MOST_DEALS} sizes of hand, as numbers from 1 and ranges, such as 7..1, 10..1..10 or 1,3,5`,
  words: ['7..1', '10..1..10', '1..7'],
  schema: v.pipe(
    v.array(schemaOf(handSize), 'it must be a list of numbers, such as [3, 2, 1]'),
    v.minLength(1),
    v.maxLength(MOST_DEALS),
  ),
  parse(text) {
    const items = bare(text)
      .replace(/\s+/g, ' ')
      .replace(RANGE, '~')
      .split(/[\s,;[\]]+/)
      .filter((item) => item !== '');
    const ranges = items.map((item) => item.split('~').map((point) => handSize.parse(point)));
    if (ranges.flat().includes(undefined)) return undefined;
    const sizes = (ranges as number[][]).flatMap(through);
    return sizes.length > 0 && sizes.length <= MOST_DEALS ? sizes : undefined;
  },
};

/** Everything that an Oh Hell file decides. */
export const OH_HELL_SETTINGS = {
  seed: SEED,
  thinkingTime: THINKING_TIME,
  ...seatSettings(OH_HELL_TABLE, lawfulPlayer(Object.keys(OH_HELL_NPCS))),
  handSizes: setting({
    meaning: 'The cards that each player gets, deal by deal.',
    kind: handSizes,
    fallbackFrom({ players }: { players: readonly string[] }): readonly number[] {
      // One card is left to turn up.
      const largest = Math.min(USUAL_LARGEST, Math.floor((PACK.length - 1) / players.length));
      return through([largest, 1, largest]);
    },
    byDefault: 'from the largest down to 1 and up again',
  }),
  trump: setting<TrumpRule>({
    meaning: 'How trumps are chosen: by the next card of the pack, or in turn from a list.',
    kind: trumpRule,
    fallback: 'turnUp',
  }),
  hook: setting({
    meaning: 'Whether the dealer is forbidden the bid that would let everyone make theirs.',
    kind: yesOrNo,
    fallback: true,
  }),
  scoring: setting<Scoring>({
    meaning:
      'What a missed bid scores: its tricks, nothing, or minus the tricks that it missed by.',
    kind: oneOf({ tricks: 'tricks', exact: 'exact', penalty: 'penalty' }),
    fallback: 'tricks',
  }),
  dealer: dealerSetting(seatNumberOrRandom(OH_HELL_TABLE)),
};

export type OhHellSettings = SettingsOf<typeof OH_HELL_SETTINGS>;

/** Fills in the settings that were left out. Throws a `RangeError` if they cannot be played. */
export function ohHellSettings(given: SomeSettingsOf<typeof OH_HELL_SETTINGS>): OhHellSettings {
  const shape = faultInSettings(OH_HELL_SETTINGS, given);
  if (shape !== undefined) throw new RangeError(shape);
  const settings = completeSettings(OH_HELL_SETTINGS, given);
  const [fault] = Object.values(clashesIn(settings));
  if (fault !== undefined) throw new RangeError(fault);
  return settings;
}

/** What the number of players rules out, by the setting at fault. */
export function clashesIn({
  players: { length },
  handSizes,
  dealer,
}: OhHellSettings): Record<string, string> {
  const [largest, most] = [Math.max(...handSizes), Math.floor(PACK.length / length)];
  return {
    ...(largest > most && {
      handSizes: `The pack cannot give ${spelt(length)} players ${largest} cards each. Write no size over ${most}, such as handSizes=${most}..1.`,
    }),
    ...(dealer !== 'random' &&
      dealer >= length && {
        dealer: `With ${spelt(length)} players there is no seat ${dealer} to deal. Write 0 to ${length - 1}, or random.`,
      }),
  };
}
