import * as vscode from 'vscode';
import { MAX_FILE_BYTES } from '../../engine/files/access.ts';
import type { Entry } from '../../engine/files/properties.ts';
import { readGameFile, type GameChoice } from '../../engine/gameFile.ts';
import { definitionOf, GAME_IDS } from '../../engine/games.ts';
import { gameOf } from '../../engine/whichGame.ts';
import { readWithFreshSeed } from '../../platform/crypto.ts';
import type { Origin, Playable } from '../../store/playable.ts';
import { atLevel } from '../../store/ratings.ts';
import { usualFlags, type Family, type Member } from '../games/family.ts';
import { familyOf, gamesOf, titleOfFamily } from '../games/index.ts';
import { fileName, notify, reportProblems } from '../window/notifications.ts';
import { chooseGameFile } from './chooseGameFile.ts';
import { readDocument } from './documents.ts';
import { EditorFiles } from './fileAccess.ts';
import { dealFromDeals, gameOfDealsFile } from './records.ts';

/** A new game, and whether its seed was asked for. */
export interface Dealt extends Playable {
  readonly hasOwnSeed?: boolean;
}

/** Deals games from files and from flags, or tells the user why it cannot. */
export class Dealer {
  readonly #extensionUri: vscode.Uri;
  readonly #open: (playable: Playable) => void;

  /** `open` starts a game at a table. */
  constructor(extensionUri: vscode.Uri, open: (playable: Playable) => void) {
    this.#extensionUri = extensionUri;
    this.#open = open;
  }

  /** Deals the game of the clicked, active or picked file, if it is of the family that is wanted. */
  async dealFile(clicked?: unknown, wanted?: Family): Promise<Dealt | undefined> {
    const ids = wanted ? gamesOf(wanted) : GAME_IDS;
    const acceptable = [...ids, 'any'];
    const file = await chooseGameFile(this.#extensionUri, clicked, {
      title: wanted ? `Play ${titleOfFamily(wanted)}` : 'Choose a Game',
      accepts: (text) => acceptable.includes(gameOf(text)),
      acceptsOther: (other) => gameOfDealsFile(ids, other) !== undefined,
    });
    if (!file) return undefined;
    const owner = gameOfDealsFile(ids, file);
    if (owner) {
      const dealt = await dealFromDeals(owner, file);
      return dealt && { ...dealt, origin: originOf(file) };
    }

    const { value: text, problems } = await readDocument(file, MAX_FILE_BYTES);
    if (text === undefined) {
      void reportProblems(file, problems);
      return undefined;
    }

    const told = gameOf(text);
    if (told === 'none' || acceptable.includes(told))
      return this.#deal(gamesOf(wanted ?? familyOf(told)), text, file);
    void this.offerToPlay(
      `${fileName(file)} is a ${definitionOf(told).game.title} file.`,
      familyOf(told),
      file,
    );
    return undefined;
  }

  /** "Play Whist" and "Play Three Trios". */
  async playFile(family: Family, clicked?: unknown): Promise<void> {
    const playable = await this.dealFile(clicked, family);
    if (playable) this.#open(playable);
  }

  /** Deals a game that has no file of its own. */
  dealFlags(id: string, flags: readonly Entry[]): Promise<Playable | undefined> {
    return this.#deal([id], '', undefined, flags);
  }

  /** Plays a game that has no file of its own. */
  async playFlags(id: string, flags: readonly Entry[]): Promise<void> {
    const playable = await this.dealFlags(id, flags);
    if (playable) this.#open(playable);
  }

  /** Plays a game's usual form against a level, from 1. */
  async playLevel(member: Member, level: number): Promise<void> {
    const playable = await this.dealFlags(member.id, usualFlags(member, `level${level}`));
    if (playable) this.#open(atLevel(playable, level));
  }

  /** Shows a message with a button that plays a game. */
  async offerToPlay(message: string, family: Family, file?: vscode.Uri): Promise<void> {
    if (await notify('info', message, `Play ${titleOfFamily(family)}`))
      await this.playFile(family, file);
  }

  async #deal(
    ids: GameChoice,
    text: string,
    file?: vscode.Uri,
    flags?: readonly Entry[],
  ): Promise<Dealt | undefined> {
    const files = new EditorFiles(this.#extensionUri, file);
    const [{ value, problems }, fresh] = await readWithFreshSeed((freshSeed) =>
      readGameFile(ids, text, { files, flags, freshSeed }),
    );
    void reportProblems(file ?? this.#extensionUri, problems, files.sources);
    return (
      value && { ...value, origin: originOf(file), hasOwnSeed: value.state.settings.seed !== fresh }
    );
  }
}

function originOf(file?: vscode.Uri): Origin {
  return {
    name: file && fileName(file).replace(/(?<=.)\.[^.]*$/, ''),
    folder: file?.scheme === 'file' ? vscode.Uri.joinPath(file, '..').fsPath : undefined,
  };
}
