// A class's work as it was handed in: files, folders and zips.
import { createHash } from 'node:crypto';
import * as fs from 'node:fs';
import { tmpdir } from 'node:os';
import {
  basename,
  dirname,
  join,
  normalize,
  parse,
  posix,
  relative,
  resolve,
  sep,
} from 'node:path';
import AdmZip from 'adm-zip';
import { InputError } from '../../engine/files/problem.ts';
import { isBotFile, isCommand, wordsOfCommand } from '../../engine/play/playerTypes.ts';
import { messageOf, quoted } from '../../engine/words.ts';
import type { BotHome, Intake, IntakeOrder, Submission } from '../platform.ts';
import { holds } from './bot/confinement.ts';
import { homeIn, isNamedAsBot, isSource, LITTER, pathsUnder, Refusal } from './bot/entry.ts';

const MOST_FILES = 2000;
const MOST_MEGABYTES = 100;

const ZIP = /\.zip$/i;
const MOODLE = /(_\d+)_assignsubmission_\w*$/;
/** What is beside bots without being anyone's entry. */
const COMPANIONS = /^\.|\.(d\.m?ts|properties|class|map|json|csv)$/i;
/** The files by which a folder is known as a tournament's own. */
const MARKS = ['tournament.json', '.feedback'];
const LIBRARIES = 'node_modules';
const STRAY_LINK =
  'It is a link to something that is not its own. Hand in the file or the folder itself.';

/** A helper folder, less any results in it. */
interface Helper {
  readonly name: string;
  readonly readable: readonly string[];
  readonly files: readonly string[];
  /** Its sources, which may name other helpers. */
  readonly text: string;
}

/** A submission's files, by their paths within it. */
type Contents = Map<string, Buffer>;

/** Takes in bots and classes. A folder or a zip plays from a copy, so nothing that it writes is a change. */
export class DiskIntake implements Intake {
  readonly submissions: Submission[] = [];
  readonly homes: Record<string, BotHome> = {};
  readonly helpers: string[] = [];
  readonly passedOver: string[] = [];
  readonly #folder: string;
  readonly #outputs: readonly string[];
  readonly #gameFile: string | undefined;
  /** By player, the files that it plays from where they lie. */
  readonly #watched = new Map<string, readonly string[]>();
  readonly #digests = new Map<string, string>();
  /** By the folder of each copy, where the original is. */
  readonly #originals = new Map<string, string>();
  #scratch: string | undefined;

  constructor({ folder, items, outputs = [], gameFile, isOneBot }: IntakeOrder) {
    this.#folder = resolve(folder);
    this.#outputs = outputs.map((path) => realOf(resolve(folder, path)));
    this.#gameFile = gameFile && realOf(resolve(folder, gameFile));
    try {
      for (const item of items) {
        const place = this.#placeOf(item);
        if (isCommand(item)) this.#enterCommand(item);
        else if (!statOf(place)?.isDirectory()) this.#enter(item, []);
        else if (isOneBot || isOneProgram(place)) this.#enter(item, []);
        else this.#enterClass(item);
      }
    } catch (error) {
      this.close();
      throw error;
    }
    const names = this.submissions.map(({ name }) => name);
    for (const [index, each] of this.submissions.entries()) {
      const number = MOODLE.exec(basename(each.player).replace(ZIP, ''))?.[1] ?? '';
      if (names.indexOf(each.name) !== names.lastIndexOf(each.name))
        this.submissions[index] = { ...each, name: each.name + number };
    }
  }

  hasChanged(player: string): boolean {
    const files = this.#watched.get(player);
    const entered = this.submissions.find((each) => each.player === player);
    return files !== undefined && this.#versionOf(files) !== entered?.version;
  }

  asHandedIn(text: string): string {
    return [...this.#originals].reduce(
      (result, [copy, original]) => result.split(copy).join(original),
      text,
    );
  }

  close(): void {
    if (this.#scratch) fs.rmSync(this.#scratch, { recursive: true, force: true });
  }

  #enterClass(folder: string): void {
    const names = fs.readdirSync(this.#placeOf(folder)).filter((name) => !LITTER.test(name));
    const paths = names.sort().flatMap((name) => (COMPANIONS.test(name) ? [] : join(folder, name)));
    const isLink = (path: string): boolean => fs.lstatSync(this.#placeOf(path)).isSymbolicLink();
    const subfolders = paths.filter((path) => statOf(this.#placeOf(path))?.isDirectory());
    const files = paths.filter((path) => !subfolders.includes(path));
    const hasBotFiles = files.some((path) => isBotFile(basename(path)));
    const entered = files.filter((path) => isBotFile(basename(path)) || ZIP.test(path));
    this.passedOver.push(...files.filter((path) => !entered.includes(path)).map(named));
    const helpers = [];
    for (const path of subfolders) {
      const place = this.#placeOf(path);
      const held = isLink(path) ? [] : pathsUnder(place);
      const isLibrary = basename(path) === LIBRARIES;
      const isOutput = !held.some(isSource) && this.#isOutput(place);
      if (MOODLE.test(path) || (!isLibrary && held.some(isNamedAsBot))) entered.push(path);
      else if (isOutput) continue;
      else if (isLink(path)) entered.push(path);
      else if (hasBotFiles) helpers.push(path);
      else if (!isLibrary) entered.push(path);
    }
    if (entered.length === 0)
      throw new InputError(
        `The folder ${quoted(folder === '.' ? basename(this.#folder) : folder)} holds no bot. A bot is a JavaScript, TypeScript, Python or Java file, or a folder or a zip of them.`,
      );
    this.helpers.push(...helpers.map(named));
    const shared = helpers.flatMap((path) => this.#helperAt(this.#placeOf(path)));
    const open = shared.flatMap(({ readable }) => readable.map(realOf));
    for (const path of entered) {
      const target = realOf(this.#placeOf(path));
      const strays = isLink(path) && !open.some((each) => holds(each, target));
      this.#enter(path, shared, strays ? STRAY_LINK : undefined);
    }
  }

  #enter(path: string, helpers: readonly Helper[], refusal?: string): void {
    const place = this.#placeOf(path);
    const isFolder = statOf(place)?.isDirectory();
    const player = isFolder ? posix.join(named(path), '/') : named(path);
    // A student's choice of name must not make a command of it.
    const type = isCommand(player) ? `./${player}` : player;
    if (this.submissions.some((each) => each.player === type)) return;
    if (refusal)
      return void this.submissions.push({
        player: type,
        name: nameOf(place),
        version: '',
        refusal,
      });
    if (isFolder || ZIP.test(path)) return this.#enterCopy(type, place);
    const used = usedBy(textOf(place), helpers);
    this.homes[type] = {
      start: dirname(place),
      readable: [place, ...used.flatMap(({ readable }) => readable)],
    };
    const files = [place, ...used.flatMap(({ files }) => files)];
    this.#enterInPlace(type, basename(place), files, this.#versionOf([place]));
  }

  /** The folder of the game file is no bot's, since the seed may be there. */
  #helperAt(folder: string): Helper[] {
    if (this.#gameFile && holds(realOf(folder), this.#gameFile)) return [];
    const paths = pathsUnder(folder).map((path) => join(folder, path));
    const marks = paths.filter((path) => MARKS.includes(basename(path)));
    // The editor asks for its game file later, so any that has a seed is kept back.
    const seeded = paths.filter(
      (path) => /\.properties$/i.test(path) && /^\s*seed\b/im.test(textOf(path)),
    );
    const hidden = [...this.#outputsIn(folder), ...marks.map(dirname), ...seeded];
    const files = paths.filter((path) => !hidden.some((each) => holds(each, path)));
    const name = basename(folder);
    const sources =
      name === LIBRARIES ? [] : files.filter((file) => isSource(relative(folder, file)));
    return [{ name, files, readable: allBut(hidden, folder), text: sources.map(textOf).join() }];
  }

  #enterCommand(command: string): void {
    const files = wordsOfCommand(command).flatMap((word) => {
      const place = this.#placeOf(word);
      const isOwnFolder = statOf(place)?.isDirectory() && !holds(place, this.#folder);
      return isOwnFolder ? this.#filesIn(place) : place;
    });
    this.#enterInPlace(command, command, files);
  }

  #enterInPlace(player: string, name: string, files: string[], fingerprint?: string): void {
    this.#watched.set(player, files);
    this.submissions.push({ player, name, version: this.#versionOf(files), fingerprint });
  }

  #enterCopy(player: string, place: string): void {
    const name = nameOf(place);
    this.#scratch ??= fs.realpathSync(fs.mkdtempSync(join(tmpdir(), 'whist-class-')));
    const copy = fs.mkdtempSync(join(this.#scratch, 'bot-'));
    this.#originals.set(copy, place);
    try {
      const contents = this.#contentsOf(place);
      for (const [path, bytes] of contents) {
        fs.mkdirSync(dirname(join(copy, path)), { recursive: true });
        fs.writeFileSync(join(copy, path), bytes, { mode: 0o755 });
      }
      this.homes[player] = homeIn(copy);
      const listing = [...contents].map(([path, bytes]) => [path, digestOf(bytes)] as const).sort();
      const code = listing.flatMap(([path, digest]) => (isSource(path) ? digest : []));
      const version = digestOf(JSON.stringify(listing));
      this.submissions.push({ player, name, version, fingerprint: code.sort().join() });
    } catch (error) {
      const refusal =
        error instanceof Refusal
          ? error.message
          : `It cannot be read: ${this.asHandedIn(messageOf(error))}`;
      this.submissions.push({ player, name, version: '', refusal });
    }
  }

  #contentsOf(place: string): Contents {
    const contents = statOf(place)?.isDirectory()
      ? this.#read(fs.realpathSync(place))
      : unzipped(gathered([fileAt(place, 'it')]).get('it') as Buffer);
    const paths = [...contents.keys()];
    const [zip, ...others] = paths.filter((path) => ZIP.test(path));
    if (zip === undefined || paths.some(isSource)) return contents;
    if (others.length > 0) throw new Refusal('It holds several zips. Hand in only one.');
    return unzipped(contents.get(zip) as Buffer);
  }

  #read(folder: string): Contents {
    const outputs = this.#outputsIn(folder);
    if (outputs.includes(folder))
      throw new Refusal('The tournament writes to this folder. Choose another for its output.');
    const found: Found[] = [];
    const visit = (real: string, within: string): void => {
      for (const each of pathsUnder(real)) {
        const path = posix.join(within, each);
        const place = join(real, each);
        const target = fs.existsSync(place) ? fs.realpathSync(place) : undefined;
        if (outputs.some((output) => holds(output, target ?? place))) continue;
        if (target === undefined || !holds(folder, target)) throw leaves(path);
        const stat = fs.statSync(target);
        if (stat.isFile()) found.push(fileAt(target, path));
        // A link within a linked folder could go round for ever.
        else if (stat.isDirectory() && within === '' && found.length <= MOST_FILES)
          visit(target, path);
      }
    };
    visit(folder, '');
    return gathered(found);
  }

  #filesIn(folder: string): string[] {
    const files = pathsUnder(folder).map((path) => join(folder, path));
    const outputs = this.#outputsIn(folder);
    return files.filter((file) => !outputs.some((output) => holds(output, file)));
  }

  /** An output that lies around a folder is not among them: nothing is written to its subfolders. */
  #outputsIn(folder: string): string[] {
    const real = realOf(folder);
    const within = this.#outputs.filter((output) => holds(real, output));
    return within.map((output) => join(folder, relative(real, output)));
  }

  /** Whether a folder is an earlier tournament's output, or holds only this one's. */
  #isOutput(folder: string): boolean {
    if (MARKS.some((mark) => fs.existsSync(join(folder, mark)))) return true;
    return this.#outputsIn(folder).length > 0 && this.#filesIn(folder).length === 0;
  }

  /** It is asked after every sitting, so a file is read again only if it has been touched. */
  #versionOf(files: readonly string[]): string {
    const digests = files.map((file) => {
      const stat = statOf(file);
      if (!stat?.isFile()) return digestOf('');
      const key = `${file} ${stat.size} ${stat.ctimeMs}`;
      if (!this.#digests.has(key))
        this.#digests.set(key, digestOf(unlessFailed(() => fs.readFileSync(file)) ?? ''));
      return this.#digests.get(key);
    });
    return digests.join();
  }

  #placeOf(path: string): string {
    return resolve(this.#folder, path);
  }
}

/** Tells one bot's folder from a class's: it has a `bot.*` or `main.*`, and its sources use each other. */
function isOneProgram(folder: string): boolean {
  if (MOODLE.test(folder)) return true;
  const names = fs.readdirSync(folder);
  const isEntry = (name: string): boolean =>
    MOODLE.test(name) ||
    unlessFailed(() => fs.readdirSync(join(folder, name)))?.some(isNamedAsBot) === true;
  if (!names.some(isNamedAsBot) || names.some(isEntry)) return false;
  const sources = names.filter(isSource);
  const usesOf = (name: string): string => {
    const text = textOf(join(folder, name));
    // Java needs no import to use a class beside it.
    return /\.java$/i.test(name)
      ? text
      : (text.match(/.*\b(import|from|require)\b.*/g) ?? []).join();
  };
  const words = new Map(sources.map((name) => [name, usesOf(name).split(/[^\p{L}\d_-]+/u)]));
  const isUsed = (name: string): boolean =>
    sources.some((other) => other !== name && words.get(other)?.includes(parse(name).name));
  return sources.every((name) => isNamedAsBot(name) || isUsed(name));
}

/** The helpers that a source names, and those that they name. Packages are imported without their folder's name. */
function usedBy(source: string, helpers: readonly Helper[]): Helper[] {
  const wordsOf = (text: string): string => ` ${text.replace(/[^\p{L}\d_]+/gu, ' ').trim()} `;
  const used = new Set(helpers.filter(({ name }) => name === LIBRARIES));
  const texts = [source];
  for (const text of texts) {
    const words = wordsOf(text);
    for (const helper of helpers) {
      if (used.has(helper) || !words.includes(wordsOf(helper.name))) continue;
      used.add(helper);
      texts.push(helper.text);
    }
  }
  return helpers.filter((helper) => used.has(helper));
}

/** The fewest paths that cover all of a place but some of its parts. A link would be followed, so none is given. */
function allBut(hidden: readonly string[], place: string): string[] {
  if (hidden.includes(place) || fs.lstatSync(place).isSymbolicLink()) return [];
  if (!hidden.some((each) => holds(place, each))) return [place];
  return fs.readdirSync(place).flatMap((name) => allBut(hidden, join(place, name)));
}

/** A file that is yet to be read. */
interface Found {
  readonly path: string;
  readonly size: number;
  readonly read: () => Buffer;
}

function fileAt(place: string, path: string): Found {
  return { path, size: fs.statSync(place).size, read: () => fs.readFileSync(place) };
}

/** Reads some files, unless they are past a limit. */
function gathered(files: readonly Found[]): Contents {
  if (files.length > MOST_FILES)
    throw new Refusal(`It holds more than ${MOST_FILES.toLocaleString('en-GB')} files.`);
  if (files.reduce((sum, { size }) => sum + size, 0) > MOST_MEGABYTES * 2 ** 20)
    throw new Refusal(`It holds more than ${MOST_MEGABYTES} MB.`);
  return new Map(files.map(({ path, read }) => [path, read()]));
}

function unzipped(zip: Buffer): Contents {
  const files = new AdmZip(zip).getEntries().flatMap((entry) => {
    // Some of Windows' tools write backslashes.
    const path = posix.normalize(entry.entryName.replaceAll('\\', '/'));
    if (/^(\.\.(\/|$)|\/|[a-z]:)/i.test(path))
      throw new Refusal(`The zip's file ${quoted(path, 260)} would lie outside its folder.`);
    if (path.endsWith('/') || LITTER.test(path)) return [];
    if (((entry.attr >>> 16) & fs.constants.S_IFMT) === fs.constants.S_IFLNK)
      throw new Refusal(`The zip's file ${quoted(path, 260)} is a link. Hand in the file itself.`);
    // The library inflates no more than the size that is declared.
    const size = Math.max(entry.header.size, entry.header.compressedSize);
    return { path, size, read: () => (entry.header.size > 0 ? entry.getData() : Buffer.alloc(0)) };
  });
  return gathered(files);
}

function leaves(link: string): Refusal {
  return new Refusal(
    `The link ${quoted(link, 260)} leads out of the submission. Hand in the file itself.`,
  );
}

/** One file has one name, on every machine. */
function named(path: string): string {
  return normalize(path).replaceAll(sep, posix.sep);
}

function nameOf(place: string): string {
  return basename(place).replace(ZIP, '').replace(MOODLE, '');
}

/** A place without its links, even if it is yet to be made. */
function realOf(place: string): string {
  if (dirname(place) === place) return place;
  return (
    unlessFailed(() => fs.realpathSync(place)) ?? join(realOf(dirname(place)), basename(place))
  );
}

function textOf(file: string): string {
  return (statOf(file)?.isFile() && unlessFailed(() => fs.readFileSync(file, 'utf8'))) || '';
}

function digestOf(content: string | Buffer): string {
  return createHash('sha256').update(content).digest('hex').slice(0, 32);
}

function statOf(place: string): fs.Stats | undefined {
  return unlessFailed(() => fs.statSync(place));
}

/** A file that cannot be read fails its bot's trial, which says why. */
function unlessFailed<Value>(read: () => Value): Value | undefined {
  try {
    return read();
  } catch {
    return undefined;
  }
}
