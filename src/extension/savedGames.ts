import * as vscode from 'vscode';
import type { Problem } from '../engine/files/problem.ts';
import { GAMES } from '../engine/games.ts';
import { counted } from '../engine/words.ts';
import { startOf } from '../store/ids.ts';
import { hasEnded, type Playable, type Summary } from '../store/save.ts';
import type { Listed } from '../store/store.ts';
import type { App } from './app.ts';
import { inert, notify } from './notifications.ts';
import { showReplay } from './replays.ts';

const REVIEW = {
  iconPath: new vscode.ThemeIcon('eye'),
  tooltip: 'Review (the game then counts as assisted)',
};
const DELETE = { iconPath: new vscode.ThemeIcon('trash'), tooltip: 'Delete' };
const DELETE_ALL = { iconPath: new vscode.ThemeIcon('clear-all'), tooltip: 'Delete All' };

type GameItem = vscode.QuickPickItem & { readonly id: string };

/** "Resume or Review a Game…". */
export async function resumeOrReview(app: App): Promise<void> {
  const saves = await app.store.list();
  if (saves.length === 0) {
    void notify('info', 'There are no saved games yet. Every game is saved as you play it.');
    return;
  }
  const dates = new Intl.DateTimeFormat(vscode.env.language, {
    dateStyle: 'medium',
    timeStyle: 'short',
  });
  const picker = Object.assign(vscode.window.createQuickPick<GameItem>(), {
    title: 'Resume or Review a Game',
    placeholder: 'An unfinished game is resumed; a finished one is replayed',
    matchOnDescription: true,
    matchOnDetail: true,
    buttons: [DELETE_ALL],
    items: saves.map((save) => itemOf(save, dates)),
  });
  const finishWith = (action: () => unknown): void => {
    picker.dispose();
    action();
  };
  picker.onDidHide(() => picker.dispose());
  picker.onDidAccept(() => {
    const [item] = picker.selectedItems;
    if (item) finishWith(() => takeUp(app, item.id));
  });
  picker.onDidTriggerButton(() =>
    finishWith(() =>
      confirmAndDelete(
        app,
        saves.map(({ id }) => id),
      ),
    ),
  );
  picker.onDidTriggerItemButton(({ item, button }) =>
    finishWith(() =>
      button === DELETE ? confirmAndDelete(app, [item.id]) : lookInto(app, item.id),
    ),
  );
  picker.show();
}

/** Says why a save cannot be opened, and where it lies untouched. */
export async function reportUnreadable(
  app: App,
  id: string,
  problems: readonly Problem[],
): Promise<void> {
  const cause = problems.map(({ message }) => message).join(' ');
  await notify(
    'error',
    `A saved game cannot be opened. ${cause} It is left as it is, in ${app.store.fileOf(id)}`,
  );
}

function itemOf({ id, value: summary, problems }: Listed, dates: Intl.DateTimeFormat): GameItem {
  const date = dates.format(startOf(id));
  if (!summary) {
    return {
      id,
      label: '$(warning) Cannot be opened',
      description: date,
      detail: inert(problems[0]?.message ?? ''),
      buttons: [DELETE],
    };
  }
  const isUnfinished = summary.result === 'unfinished';
  const seats = summary.seats.map(
    ({ name, type, score }) =>
      `${name}${name.toLowerCase().includes(type) || name === 'You' ? '' : ` (${type})`}: ${score}`,
  );
  return {
    id,
    label: `$(${isUnfinished ? 'play' : 'history'}) ${GAMES[summary.game].title}: ${inert(resultOf(summary))}`,
    description: inert([date, summary.name ?? [], `seed ${summary.seed}`].flat().join(' · ')),
    detail: inert(seats.join(' · ')),
    buttons: isUnfinished ? [REVIEW, DELETE] : [DELETE],
  };
}

function resultOf({ result, seats }: Summary): string {
  return typeof result === 'number' ? `${seats[result]?.name ?? ''} won` : result;
}

function load(app: App, id: string): Playable | undefined {
  const { value, problems } = app.store.load(id);
  if (!value) void reportUnreadable(app, id, problems);
  return value;
}

function takeUp(app: App, id: string): void {
  const open = app.tables.withId(id);
  const saved = open?.playable ?? load(app, id);
  if (!saved) return;
  if (hasEnded(saved)) showReplay(app, saved);
  else if (open) open.show();
  else app.tables.open(saved, () => app.store.claim(id));
}

/** Replays an unfinished game, which shows what its players could not see. */
function lookInto(app: App, id: string): void {
  const open = app.tables.withId(id);
  const saved = open?.playable ?? load(app, id);
  if (!saved) return;
  if (open) open.table.markAssisted();
  else app.store.save(app.store.claim(id), { ...saved, assisted: true });
  showReplay(app, { ...saved, assisted: true });
}

async function confirmAndDelete(app: App, ids: readonly string[]): Promise<void> {
  const question = `Delete ${ids.length === 1 ? 'this saved game' : `all ${counted(ids.length, 'saved game')}`}?`;
  const detail = 'This cannot be undone. Deleted games leave the statistics too.';
  if (!(await vscode.window.showWarningMessage(question, { modal: true, detail }, 'Delete')))
    return;
  for (const id of ids) {
    app.tables.withId(id)?.close();
    app.store.delete(id);
  }
}
