import { appendFileSync, existsSync, mkdirSync, rmSync } from 'node:fs';
import { join, resolve } from 'node:path';
import envPaths from 'env-paths';
import manifest from '../../package.json' with { type: 'json' };
import { MAX_FILE_BYTES } from '../engine/files/access.ts';
import { definitionOf } from '../engine/games.ts';
import type { GameInPlay, Match } from '../engine/play/game.ts';
import { messageOf, printable } from '../engine/words.ts';
import { SECRETS, type Secrets } from '../friends/guestList.ts';
import { digestOf } from '../platform/crypto.ts';
import { parseJson } from '../platform/folder.ts';
import { writeWhole } from '../platform/node/diskFolder.ts';
import { newSaveId } from '../store/ids.ts';
import { isFinished, type Playable } from '../store/playable.ts';
import { SavedGame, type SaveFile } from '../store/savedGame.ts';
import { readText } from './files.ts';
import { claimRecordFile } from './outputFiles.ts';
import { shellWord } from './program.ts';

/** The two files of one game. */
interface Claim {
  readonly record: string;
  readonly write: (match: Match) => boolean;
  readonly secretsFile: string;
}

/** Keeps hosted games in the file of `--record`, and their secrets in a private folder. Without that flag it keeps nothing. */
export class HostedFiles {
  readonly #record: string | undefined;
  readonly #unsaved = new Set<Pick<SavedGame, 'save'>>();
  #claim: Promise<Claim | undefined> = Promise.resolve(undefined);
  #games = 0;
  #lastTrouble = '';
  #isClosing = false;
  #hasGivenUp = false;

  constructor(record: string | undefined) {
    this.#record = record;
  }

  /** Finds a file for the next game. A rematch gets a new one beside the first. */
  claim(playable: Playable): Promise<Claim | undefined> {
    const first = this.#record;
    if (first === undefined) return this.#claim;
    const { extension } = playable.game.records;
    let file = first;
    for (let number = 2; this.#games > 0 && (file === first || existsSync(file)); number++)
      file = `${first.replace(/(\.\w+)?\.json$/i, '')}-${number}${extension}`;
    if (file !== first) console.error(`The rematch is kept in ${printable(file)}.`);
    const earlier = this.#claim;
    return (this.#claim = (async () => {
      const old = await earlier.catch(() => undefined);
      if (old) rmSync(old.secretsFile, { force: true });
      return {
        record: file,
        write: await claimRecordFile(playable.game, file),
        secretsFile: await secretsFileOf(file, playable),
      };
    })());
  }

  keep(playable: Playable): SavedGame {
    if (this.#games > 0) this.claim(playable).catch(this.#report);
    this.#games++;
    const claim = this.#claim;
    const file: SaveFile = {
      id: newSaveId(),
      noteCards: () => Promise.resolve(false),
      loss: () => Promise.resolve(undefined),
      write: async (match) => {
        try {
          (await claim)?.write(match);
          return true;
        } catch (error) {
          this.#report(error);
          // A write that throws is tried again, which would keep the program from ending.
          if (!this.#isClosing) throw error;
          this.#hasGivenUp = true;
          return false;
        }
      },
    };
    return new SavedGame(file, playable, { isNew: true, unsaved: this.#unsaved });
  }

  keepSecrets(secrets: Secrets): void {
    this.#claim
      .then((claimed) => {
        if (!claimed) return;
        mkdirSync(SECRETS_FOLDER, { recursive: true, mode: 0o700 });
        // The file keeps the mode that it is made with.
        appendFileSync(claimed.secretsFile, '', { mode: 0o600 });
        writeWhole(claimed.secretsFile, JSON.stringify(secrets));
      })
      .catch(this.#report);
  }

  /** Saves what is left of the last game, and says how to go on with it. */
  async close(last: Playable): Promise<void> {
    this.#isClosing = true;
    await Promise.all([...this.#unsaved].map((saved) => saved.save()));
    if (this.#hasGivenUp) throw new Error('The last moves are not in the record.');
    const claimed = await this.#claim;
    if (!claimed) return;
    if (isFinished(last)) {
      rmSync(claimed.secretsFile, { force: true });
      return;
    }
    if (last.game.moves(last.state).length === 0) return;
    const file = shellWord(claimed.record) ?? 'FILE';
    console.error(
      `To go on, run: ${definitionOf(last.game.id).command} host ${file} --record ${file}`,
    );
  }

  /** Saving is tried again at every move, so the same trouble is told only once. */
  readonly #report = (error: unknown): void => {
    if (messageOf(error) !== this.#lastTrouble) console.error(messageOf(error));
    this.#lastTrouble = messageOf(error);
  };
}

const SECRETS_FOLDER = join(envPaths(manifest.name, { suffix: '' }).data, 'hosted');

/** Named by the record's path and its first cards, so that another game in the same file is not taken for it. */
async function secretsFileOf(record: string, { game, state }: GameInPlay): Promise<string> {
  const [cards] = definitionOf(game.id).dealtCards(state);
  return join(SECRETS_FOLDER, `${await digestOf(JSON.stringify([resolve(record), cards]))}.json`);
}

/** The secrets of a record's game, if it was hosted here. */
export async function keptSecretsOf(
  record: string,
  recorded: GameInPlay,
): Promise<Secrets | undefined> {
  const file = await secretsFileOf(record, recorded);
  return parseJson(SECRETS, (await readText(file, MAX_FILE_BYTES)).value);
}
