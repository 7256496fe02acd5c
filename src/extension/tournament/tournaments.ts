import * as v from 'valibot';
import * as vscode from 'vscode';
import { fieldOf } from '../../arena/tournament/field.ts';
import { PUBLIC_SEED, tournamentGame } from '../../arena/tournament/plan.ts';
import { warningOf } from '../../arena/tournament/reportText.ts';
import { Results } from '../../arena/tournament/results.ts';
import {
  MAX_GAMES_EACH,
  runTournament,
  trySubmission,
  USUAL_GAMES_EACH,
  verdictOf,
  type TournamentRun,
} from '../../arena/tournament/tournament.ts';
import { definitionOf } from '../../engine/games.ts';
import { isBot } from '../../engine/play/playerTypes.ts';
import { counted, messageOf } from '../../engine/words.ts';
import { digestOf, secretSeed } from '../../platform/crypto.ts';
import { parseJson, type Folder } from '../../platform/folder.ts';
import type { Intake, IntakeOrder } from '../../platform/platform.ts';
import { FROM_DOCUMENT, readMessage, type ToDocument } from '../../protocol/messages.ts';
import { readSave, saveText } from '../../store/save.ts';
import { usualFlags } from '../games/family.ts';
import type { Dealer, Dealt } from '../files/dealer.ts';
import { MEMBERS } from '../games/index.ts';
import type { ReplaysHost } from '../panels/replays.ts';
import { iconOf, loadPage, newPanel, restorePanels } from '../panels/webviews.ts';
import type { Bots } from '../window/bots.ts';
import {
  askForGames,
  pick,
  pickGame,
  pickMany,
  pickSeatCount,
  withProgress,
} from '../window/dialogs.ts';
import { fileName, inert, notify } from '../window/notifications.ts';
import { fillTournament, SETUP, titleOf, type Finished, type TournamentChoices } from './panel.ts';

const VIEW_TYPE = 'whist.tournament';
const TITLE = 'Run Tournament';
const TRY_TITLE = 'Try a Submission';
const TRUST = 'Trust These Bots';
const SETUP_FILE = 'setup.json';

const STARTED = v.object({ folder: v.string(), setup: SETUP });
type Started = v.InferOutput<typeof STARTED>;

/** Only this extension writes what a page keeps, so its outline is enough to tell it by. */
const hasResult = (kept: Started): kept is Finished =>
  v.is(v.object({ bots: v.object({}), result: v.object({}) }), kept);

const UNFINISHED = {
  running: { paragraphs: ['The tournament is under way. Its result will be shown here.'] },
  interrupted: {
    paragraphs: ['The tournament was interrupted. The games that it finished are kept.'],
    action: 'Take it up again',
  },
};

type Opened = Pick<TournamentRun, 'intake' | 'runtime'>;

/** What tournaments need of the window. */
interface TournamentsHost {
  readonly dealer: Dealer;
  readonly bots: Bots;
  readonly replays: ReplaysHost;
  /** A folder of the extension's storage. */
  readonly storageFolder: (...path: string[]) => Folder;
}

/** Runs the tournaments of folders of bots. A folder's latest is kept, and may be taken up again. */
export class Tournaments implements vscode.Disposable {
  readonly #host: TournamentsHost;
  /** The addresses of the folders whose tournaments are under way, or being set up. */
  readonly #busy = new Set<string>();
  readonly #panels = new Map<string, vscode.WebviewPanel>();
  readonly #restorer: vscode.Disposable;

  constructor(host: TournamentsHost) {
    this.#host = host;
    this.#restorer = restorePanels(VIEW_TYPE, (panel, kept) => {
      // A hidden tab is handed back only when it is shown, and a later one may be open by then.
      if (!v.is(STARTED, kept) || this.#panels.has(kept.folder)) return false;
      if (hasResult(kept)) return this.#fill(panel, kept);
      this.#fillUnfinished(panel, kept, 'interrupted');
      return true;
    });
  }

  /** "Run Tournament…" */
  async run(clicked?: unknown): Promise<void> {
    const folder =
      clicked instanceof vscode.Uri ? clicked : await askForPlace('Choose a Folder of Bots');
    if (folder) await this.#hold(folder, (kept) => this.#chooseSetup(kept));
  }

  /** "Try a Submission…" */
  async try(clicked?: unknown): Promise<void> {
    const bot = clicked instanceof vscode.Uri ? clicked : await askForSubmission();
    if (!bot) return;
    const order = { items: [`./${fileName(bot)}`], isOneBot: true } as const;
    await this.#withBots(vscode.Uri.joinPath(bot, '..'), fileName(bot), order, async (run) => {
      const dealt = await askForGame(this.#host.dealer, TRY_TITLE);
      if (!dealt) return;
      const terms = { ...tournamentGame(dealt, secretSeed()), games: 1, bots: run.runtime.bots };
      const reason = await withProgress(TRY_TITLE, (signal, onProgress) =>
        trySubmission(terms, { ...run, signal, onProgress }),
      );
      const verdict = verdictOf(run.intake, reason);
      // A notification has no lines, which a stack trace needs.
      if (reason !== undefined) run.runtime.print(verdict);
      void notify(reason === undefined ? 'info' : 'error', verdict.replace(/\s*\n\s*/g, ' '));
    }).catch((error: unknown) => void notify('error', messageOf(error)));
  }

  dispose(): void {
    this.#restorer.dispose();
  }

  async #hold(
    folder: vscode.Uri,
    choose: (kept: Folder) => Promise<TournamentChoices | undefined>,
  ): Promise<void> {
    const address = folder.toString();
    if (this.#busy.has(address))
      return void notify('info', `The tournament of ${fileName(folder)} is under way.`);
    this.#busy.add(address);
    try {
      const names = (await vscode.workspace.fs.readDirectory(folder)).map(([name]) => name);
      await this.#withBots(
        folder,
        names.find(isBot) ?? fileName(folder),
        { items: ['.'] },
        async (run) => {
          const kept = await this.#keptFor(address);
          const setup = await choose(kept);
          if (setup) await this.#play(folder, run, setup, kept);
        },
      );
    } catch (error) {
      void notify('error', messageOf(error));
    } finally {
      this.#busy.delete(address);
    }
  }

  /** Takes in some bots for the time of some work, if they may run. A refusal names `first`. */
  async #withBots(
    folder: vscode.Uri,
    first: string,
    order: Omit<IntakeOrder, 'folder'>,
    work: (run: Opened) => Promise<void>,
  ): Promise<void> {
    const { bots, replays } = this.#host;
    const { platform } = replays;
    if (!bots.mayRun([first], folder.scheme === 'file' ? folder.fsPath : undefined)) return;
    const fault = await platform.confinementFault?.();
    if (fault !== undefined && !(await isTrustedDespite(fault))) return;
    const intake = (await platform.takeIn?.({ ...order, folder: folder.fsPath })) as Intake;
    try {
      const warning = warningOf(intake);
      if (warning) void notify('warning', warning);
      const setup = bots.setupToRun(
        intake.submissions.map(({ player }) => player),
        folder.fsPath,
      );
      const confined = fault === undefined;
      await work({ intake, runtime: { ...setup, bots: { ...setup.bots, confined }, platform } });
    } finally {
      intake.close();
    }
  }

  async #chooseSetup(kept: Folder): Promise<TournamentChoices | undefined> {
    const earlier = await setupIn(kept);
    const title = earlier && readSave(earlier.game).value?.game.title;
    if (!earlier || !title) return askForSetup(this.#host.dealer);
    const again = {
      label: 'Take up the last tournament',
      description: inert(`${title}, ${counted(earlier.games, 'game')} each`),
      detail: 'It has the same deals, and reuses the finished games that still belong to it.',
    };
    const anew = {
      label: 'Start a new tournament',
      detail: 'It replaces the last one.',
    };
    const picked = await pick(TITLE, undefined, [again, anew]);
    return picked === again ? earlier : picked && askForSetup(this.#host.dealer);
  }

  async #play(
    folder: vscode.Uri,
    { intake, runtime }: Opened,
    setup: TournamentChoices,
    kept: Folder,
  ): Promise<void> {
    const { replays } = this.#host;
    const entered = readSave(setup.game).value;
    if (!entered) return;
    const entrants = fieldOf(intake.submissions, setup.npcs);
    if ((await setupIn(kept))?.game !== setup.game) {
      for (const name of await kept.names()) await kept.delete(name);
    }
    await kept.write(SETUP_FILE, JSON.stringify(setup));
    const terms = { ...entered, games: setup.games, bots: runtime.bots };
    const started = { folder: folder.toString(), setup };
    const title = titleOf(entered.game, started.folder);
    const waiting = newPanel(VIEW_TYPE, title);
    waiting.iconPath = iconOf(replays.extensionUri, entered.game.id);
    this.#fillUnfinished(waiting, started, 'running');
    try {
      const result = await withProgress(`${entered.game.title} tournament`, (signal, onProgress) =>
        runTournament(terms, entrants, {
          runtime,
          intake,
          results: new Results(kept),
          signal,
          onProgress,
        }),
      );
      this.#fill(newPanel(VIEW_TYPE, title), { ...started, bots: runtime.bots, result });
    } finally {
      waiting.dispose();
    }
  }

  #fill(panel: vscode.WebviewPanel, finished: Finished): boolean {
    this.#adopt(panel, finished.folder);
    return fillTournament(panel, finished, {
      replays: this.#host.replays,
      results: async () => new Results(await this.#keptFor(finished.folder)),
      takeUp: () => this.#takeUp(finished),
    });
  }

  /** A tournament with no result has a tab too, so that it comes back after a reload. */
  #fillUnfinished(
    panel: vscode.WebviewPanel,
    started: Started,
    state: keyof typeof UNFINISHED,
  ): void {
    this.#adopt(panel, started.folder);
    const document = { title: panel.title, tables: [], ...UNFINISHED[state] };
    const post = loadPage<ToDocument>(panel, this.#host.replays.extensionUri, (raw) => {
      const type = readMessage(FROM_DOCUMENT, raw)?.type;
      if (type === 'act') this.#takeUp(started);
      if (type !== 'ready') return;
      post({ type: 'keep', kept: started });
      post({ type: 'document', document });
    });
  }

  /** A folder has one panel, for its latest tournament. */
  #adopt(panel: vscode.WebviewPanel, folder: string): void {
    this.#panels.get(folder)?.dispose();
    this.#panels.set(folder, panel);
  }

  #takeUp({ folder, setup }: Started): void {
    void this.#hold(vscode.Uri.parse(folder), async (kept) =>
      (await setupIn(kept))?.game === setup.game ? setup : this.#chooseSetup(kept),
    );
  }

  async #keptFor(address: string): Promise<Folder> {
    return this.#host.storageFolder('tournaments', await digestOf(address));
  }
}

async function askForPlace(title: string, isFolder = true): Promise<vscode.Uri | undefined> {
  const chosen = await vscode.window.showOpenDialog({
    title,
    defaultUri: vscode.workspace.workspaceFolders?.[0]?.uri,
    canSelectFiles: !isFolder,
    canSelectFolders: isFolder,
  });
  return chosen?.[0];
}

/** On Windows and Linux, one dialog cannot offer both files and folders. */
async function askForSubmission(): Promise<vscode.Uri | undefined> {
  const [file, folder] = [{ label: 'A file or a zip' }, { label: 'A folder' }];
  const kind = await pick(TRY_TITLE, 'What will you hand in?', [file, folder]);
  return kind && askForPlace(TRY_TITLE, kind === folder);
}

async function isTrustedDespite(fault: string): Promise<boolean> {
  const detail = `${fault}\n\nAn unconfined bot can cheat, and can read and change your files.`;
  const message = 'Bots cannot be confined on this machine.';
  return (
    (await vscode.window.showWarningMessage(message, { modal: true, detail }, TRUST)) === TRUST
  );
}

async function setupIn(kept: Folder): Promise<TournamentChoices | undefined> {
  return parseJson(SETUP, await kept.read(SETUP_FILE));
}

/** Asks for the game, the built-in players and the length of a new tournament. */
async function askForSetup(dealer: Dealer): Promise<TournamentChoices | undefined> {
  const dealt = await askForGame(dealer, TITLE);
  if (!dealt) return undefined;
  const own = dealt.state.settings.seed;
  const seed = dealt.hasOwnSeed && own !== PUBLIC_SEED ? own : secretSeed();
  const game = saveText({ ...tournamentGame(dealt, seed), origin: {} });
  const ticked = await pickMany(
    TITLE,
    'Tick any built-in players to measure the bots against, and press Enter',
    Object.keys(dealt.game.npcs).map((label) => ({ label })),
  );
  const npcs = ticked?.map(({ label }) => label);
  const box = { title: TITLE, prompt: 'How many games for each entrant?' };
  const games = npcs && (await askForGames(box, { usual: USUAL_GAMES_EACH, most: MAX_GAMES_EACH }));
  return npcs && games ? { format: 1, game, npcs, games } : undefined;
}

async function askForGame(dealer: Dealer, title: string): Promise<Dealt | undefined> {
  const choice = await pickGame(title, [...MEMBERS, 'file' as const], (each) =>
    each === 'file' ? 'The settings of a game file…' : definitionOf(each.id).game.title,
  );
  if (choice === 'file') return dealer.dealFile();
  const count = choice && (await pickSeatCount(title, choice.id));
  if (!choice || count === undefined) return undefined;
  return dealer.dealFlags(choice.id, usualFlags(choice, 'level1', count));
}
