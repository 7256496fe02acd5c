import * as v from 'valibot';
import * as vscode from 'vscode';
import { PUZZLE_GAMES } from '../../engine/puzzleSeeds.ts';
import { definitionOf } from '../../engine/games.ts';
import { lessonsOf } from '../../table/lessons/course.ts';
import { pickMember } from '../games/index.ts';
import { counted, messageOf } from '../../engine/words.ts';
import type { Platform } from '../../platform/platform.ts';
import type { ToPuzzle } from '../../protocol/puzzle.ts';
import type { PuzzleProgress } from '../../store/puzzles.ts';
import type { GameStore } from '../../store/store.ts';
import type { AttemptProgress } from '../../table/puzzles/attempt.ts';
import type { GameRequest, Request } from '../../table/puzzles/exercise.ts';
import { MISTAKES_TITLE } from '../../table/puzzles/mistakes.ts';
import { describeDifficulty } from '../../table/puzzles/proven.ts';
import { KEPT_PUZZLE, PuzzleTable } from '../../table/puzzles/puzzleTable.ts';
import { askForText, pick, pickGame } from '../window/dialogs.ts';
import { notify } from '../window/notifications.ts';
import { currentPreferences, onPreferencesChange, rememberSpeed } from '../window/preferences.ts';
import { iconOf, loadPage, onlyPanel, restorePanels } from './webviews.ts';

const VIEW_TYPE = 'whist.puzzle';
const TITLES: Record<Request['kind'], string> = {
  daily: 'Daily puzzle',
  ladder: 'Puzzles',
  series: 'Puzzles',
  mistake: MISTAKES_TITLE,
  lesson: 'Learn',
};

/** What puzzles work with. */
interface PuzzlesHost {
  readonly extensionUri: vscode.Uri;
  readonly platform: Platform;
  readonly store: GameStore;
  play(request: GameRequest): Promise<void>;
}

/** The window's one panel of puzzles and lessons. */
export class PuzzlePanel implements vscode.Disposable {
  readonly #host: PuzzlesHost;
  readonly #listeners: vscode.Disposable;
  #shown: { readonly panel: vscode.WebviewPanel; readonly table: PuzzleTable } | undefined;

  constructor(host: PuzzlesHost, onStoreChange: vscode.Event<void>) {
    this.#host = host;
    this.#listeners = vscode.Disposable.from(
      restorePanels(VIEW_TYPE, (panel, kept) => {
        if (this.#shown || !v.is(KEPT_PUZZLE, kept)) return false;
        this.#adopt(panel, kept.request, kept.progress);
        return true;
      }),
      onPreferencesChange(() => this.#shown?.table.draw()),
      // A hidden page catches up when it is next shown.
      onStoreChange(() => this.#shown?.panel.visible && this.#shown.table.refresh()),
    );
  }

  show(request: Request): void {
    if (!this.#shown) return this.#adopt(onlyPanel(VIEW_TYPE, TITLES[request.kind]), request);
    this.#shown.panel.reveal();
    this.#shown.table.ask(request);
  }

  dispose(): void {
    this.#listeners.dispose();
    this.#shown?.table.close();
  }

  #adopt(panel: vscode.WebviewPanel, request: Request, progress?: AttemptProgress): void {
    const { extensionUri, platform, store } = this.#host;
    const table: PuzzleTable = new PuzzleTable(
      {
        platform,
        store,
        post: loadPage<ToPuzzle>(panel, extensionUri, (raw) => table.receive(raw)),
        preferences: currentPreferences,
        rememberSpeed,
        onSet: ({ kind }, game) => {
          panel.title = TITLES[kind];
          panel.iconPath = iconOf(extensionUri, game);
        },
        play: (game) => void this.#host.play(game).then(() => void panel.dispose()),
        onSaveFailure: (error) =>
          void notify('warning', `Your progress cannot be saved. ${messageOf(error)}`),
      },
      request,
      progress,
    );
    panel.onDidDispose(() => {
      table.close();
      this.#shown = undefined;
    });
    this.#shown = { panel, table };
  }
}

const TITLE = 'Puzzles';

/** "Puzzles…": a game's puzzles at the difficulty reached, or those of a seed. */
export async function choosePuzzles(panel: PuzzlePanel, progress: PuzzleProgress): Promise<void> {
  const games = await Promise.all(
    PUZZLE_GAMES.map(async ({ game: { id, title } }) => ({
      game: id,
      label: title,
      description: describeDifficulty(await progress.stepIn(id)),
    })),
  );
  const seeded = { game: null, label: 'From a seed…', description: 'The same for everyone' };
  const choice = await pick(TITLE, 'Of which game?', [...games, seeded]);
  if (choice?.game === null) await puzzlesOfSeed(panel);
  else if (choice) panel.show({ kind: 'ladder', game: choice.game });
}

async function puzzlesOfSeed(panel: PuzzlePanel): Promise<void> {
  const seed = await askForText({
    title: TITLE,
    prompt: 'Any word or number starts a series. The seed above a puzzle sets that one again.',
    validateInput: (text) => (text.trim() === '' ? 'Type a word or a number.' : undefined),
  });
  if (seed === undefined) return;
  const chosen = await pickGame(TITLE, PUZZLE_GAMES, ({ game }) => game.title);
  if (chosen) panel.show({ kind: 'series', game: chosen.game.id, seed });
}

/** "Learn…": one of a game's lessons. */
export async function chooseLesson(
  panel: PuzzlePanel,
  progress: PuzzleProgress,
  id?: string,
): Promise<void> {
  const game = (await pickMember('Learn', id))?.id;
  if (game === undefined) return;
  const done = await progress.stepsDone();
  const items = lessonsOf(game).map(({ title, steps }, lesson) => {
    const count = steps.filter((step) => done.has(step.id)).length;
    const isDone = count === steps.length;
    const description = isDone ? 'done' : `${count} of ${counted(steps.length, 'step')} done`;
    return {
      lesson,
      label: `$(${isDone ? 'pass' : 'circle-large-outline'}) ${title}`,
      description,
    };
  });
  const chosen =
    items.length > 1 ? await pick(definitionOf(game).game.title, 'Which lesson?', items) : items[0];
  if (chosen) panel.show({ kind: 'lesson', game, lesson: chosen.lesson });
}
