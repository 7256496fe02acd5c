import type { Given, Key, KeyTable } from './keys.ts';
import { seedText, wholeNumber, type Schema, type ValueKind } from './values.ts';

/**
 * One setting of a game, declared once. Its keys in a file, its field in a record, its default and
 * its type all follow from this. `Input` is how it may be given, where that is less than whole.
 */
export interface Setting<Value, Input = Value> {
  /** The keys of a file that set it. */
  keys(name: string): KeyTable;
  /** What a file's keys make of it, if they say anything. */
  fromKeys(name: string, given: Given): Input | undefined;
  /** How a record holds it. */
  readonly schema: Schema<Input>;
  /** Its value, from what was given. `others` are whole up to this one, and as given after it. */
  complete(given: Input | undefined, others: never): Value;
}

/** A game's settings by name. */
export type SettingTable = Readonly<Record<string, Setting<unknown>>>;

/** The whole settings of a table. */
export type SettingsOf<Table extends SettingTable> = {
  readonly [Name in keyof Table]: Table[Name] extends { complete(...given: never): infer Value }
    ? Value
    : never;
};

/** A table's settings, with any but the seed left out. */
export type SomeSettingsOf<Table extends SettingTable> = {
  readonly [Name in keyof Table]?: Parameters<Table[Name]['complete']>[0];
} & { readonly seed: string };

type KeyOfSetting<Value> = Omit<Key<Value>, 'byDefault'>;

/** A setting with one key of its own name. Its default is put into words unless `byDefault` does so. */
export function setting<Value, Fallback = Value>(
  key: KeyOfSetting<Value> &
    (
      | { readonly fallback: Fallback; readonly byDefault?: string }
      | { readonly fallbackFrom: (others: never) => Fallback; readonly byDefault: string }
    ),
): Setting<Value | Fallback> {
  const byDefault = key.byDefault ?? String('fallback' in key ? key.fallback : '');
  return {
    keys: (name) => ({ [name]: { ...key, byDefault } }),
    fromKeys: (name, given) => given[name]?.value as Value | undefined,
    schema: key.kind.schema,
    complete: (given, others) =>
      given ?? ('fallback' in key ? key.fallback : key.fallbackFrom(others)),
  };
}

/** Every game's seed. Whoever reads the settings draws a fresh one when there is none. */
export const SEED: Setting<string> = setting({
  meaning: 'Decides the deals and the choices of the NPCs, so that a game can be rerun.',
  kind: seedText as ValueKind<string>,
  fallback: '',
  byDefault: 'a fresh seed',
});

/** Every game's pace. */
export const THINKING_TIME: Setting<number> = setting({
  meaning: "Milliseconds that an NPC's move takes on screen. It never changes a choice.",
  kind: wholeNumber(0, 60_000),
  fallback: 600,
  identifies: 'byName',
});

/** The keys of a file with these settings. */
export function keysOfSettings(table: SettingTable): KeyTable {
  return Object.fromEntries(
    Object.entries(table).flatMap(([name, each]) => Object.entries(each.keys(name))),
  );
}

/** The settings that a file's keys give. */
export function settingsInKeys<Table extends SettingTable>(
  table: Table,
  given: Given,
  freshSeed: string,
): SomeSettingsOf<Table> {
  const some = Object.fromEntries(
    Object.entries(table).map(([name, each]) => [name, each.fromKeys(name, given)]),
  );
  return { ...some, seed: some.seed ?? freshSeed } as SomeSettingsOf<Table>;
}

/** Fills in the settings that were left out. */
export function completeSettings<Table extends SettingTable>(
  table: Table,
  given: SomeSettingsOf<Table>,
): SettingsOf<Table> {
  const known: Record<string, unknown> = { ...given };
  const entries = Object.entries(table).map(([name, each]) => [
    name,
    (known[name] = each.complete(known[name] ?? undefined, known as never)),
  ]);
  return Object.fromEntries(entries) as SettingsOf<Table>;
}
