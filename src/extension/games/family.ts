import type * as vscode from 'vscode';
import type { Key } from '../../engine/files/keys.ts';
import type { Reading } from '../../engine/files/problem.ts';
import { flagEntry, type Entry } from '../../engine/files/properties.ts';
import { definitionOf, type GameId } from '../../engine/games.ts';
import type { GameState } from '../../engine/play/rules.ts';
import { keysOf } from '../../engine/whichGame.ts';
import type { FromTable } from '../../protocol/table.ts';

/** The values of some keys of a game file. */
export type KeyValues = Readonly<Record<string, string | number | boolean>>;

/** An answer to "How long a game?". */
export type Length = vscode.QuickPickItem & { readonly values: KeyValues };

/** One of the games that a file of deals offers. */
export type DealsChoice = vscode.QuickPickItem & { start(seed: string): GameState };

/** How the editor offers and writes the game's `dealsFile`, which other programs exchange. */
export interface DealsFormat {
  readonly name: string;
  /** Asks which of a file's choices to play. */
  readonly question: string;
  choicesIn(text: string): Reading<readonly DealsChoice[]>;
  /** Writes a state of the member's own game. */
  bytesOf(state: GameState): Uint8Array;
}

/** One game of a family. */
export interface Member {
  readonly id: GameId;
  /** The name of its family, unless it heads one of its own. */
  readonly joins?: GameId;
  readonly lengths: readonly Length[];
  readonly dealsFormat?: DealsFormat;
  /** The keys, besides the seats, of the game that Home starts. */
  readonly usualKeys?: KeyValues;
}

/** The keys that seat a game's players, at a table of some size or else of its usual one. */
export function seatKeysOf(
  id: string,
  count = definitionOf(id).seatCounts[0],
): [string, Key<unknown>][] {
  return Object.entries(keysOf(id))
    .filter(([, { kind }]) => kind.names === 'player')
    .slice(0, count);
}

/** The keys of the game that Home starts, with one type of player in all seats but the user's. */
export function usualFlags({ id, usualKeys }: Member, others: string, count?: number): Entry[] {
  const usualSeats = seatKeysOf(id, count).map(
    ([key], place) => [key, place === 0 ? 'human' : others] as const,
  );
  const keys: KeyValues = { game: id, ...usualKeys };
  return [...Object.entries(keys), ...usualSeats].flatMap(([key, value]) =>
    flagEntry(key, key, String(value)),
  );
}

/** What a family's own commands can have the window do. */
export interface FamilyActions {
  /** Plays a game that has no file. */
  play(id: string, flags: readonly Entry[]): Promise<void>;
  /** Acts as if the user had pressed something at the family's table that is on show. */
  press(message: FromTable): void;
}

/** Games that share a Play command, a type of panel and an icon. */
export interface Family {
  /** The id of its first game, which gives it its title and its icon in `media`. */
  readonly name: GameId;
  readonly playCommand: string;
  readonly viewType: string;
  /** Its further commands, by id. */
  commands?(actions: FamilyActions): Record<string, () => unknown>;
}
