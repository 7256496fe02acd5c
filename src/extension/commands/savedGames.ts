import * as vscode from 'vscode';
import { definitionOf } from '../../engine/games.ts';
import { counted, messageOf } from '../../engine/words.ts';
import { timeOf } from '../../store/ids.ts';
import { isPlayedOut } from '../../store/save.ts';
import { detailsOf, resultOf } from '../../store/statistics.ts';
import type { GameStore, Listed } from '../../store/store.ts';
import type { Tables } from '../panels/tables.ts';
import { newPicker } from '../window/dialogs.ts';
import { inert, notify } from '../window/notifications.ts';

const REVIEW = {
  iconPath: new vscode.ThemeIcon('eye'),
  tooltip: 'Review (the game then counts as assisted)',
};
const DELETE = { iconPath: new vscode.ThemeIcon('trash'), tooltip: 'Delete' };
const DELETE_ALL = { iconPath: new vscode.ThemeIcon('clear-all'), tooltip: 'Delete All' };

type GameItem = vscode.QuickPickItem & { readonly id: string };

/** "Resume or Review a Game…". */
export async function resumeOrReview(store: GameStore, tables: Tables): Promise<void> {
  const saves = await store.list();
  if (saves.length === 0) {
    void notify('info', 'There are no saved games yet. Every game is saved as you play it.');
    return;
  }
  const dates = new Intl.DateTimeFormat(vscode.env.language, {
    dateStyle: 'medium',
    timeStyle: 'short',
  });
  const picker = Object.assign(newPicker<GameItem>(), {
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
    if (item) finishWith(() => tables.resume(item.id));
  });
  const ids = saves.map(({ id }) => id);
  picker.onDidTriggerButton(() => finishWith(() => confirmAndDelete(store, tables, ids)));
  picker.onDidTriggerItemButton(({ item, button }) =>
    finishWith(() =>
      button === DELETE ? confirmAndDelete(store, tables, [item.id]) : tables.lookInto(item.id),
    ),
  );
  picker.show();
}

function itemOf({ id, value: summary, problems }: Listed, dates: Intl.DateTimeFormat): GameItem {
  const date = dates.format(timeOf(id, summary));
  if (!summary) {
    return {
      id,
      label: '$(warning) Cannot be opened',
      description: date,
      detail: inert(problems[0]?.message ?? ''),
      buttons: [DELETE],
    };
  }
  const isUnfinished = !isPlayedOut(summary);
  return {
    id,
    label: `$(${isUnfinished ? 'play' : 'history'}) ${definitionOf(summary.game).game.title}: ${inert(resultOf(summary))}`,
    description: inert(
      [
        date,
        summary.name ?? [],
        summary.isHosted ? 'with friends' : [],
        summary.seed ? `seed ${summary.seed}` : [],
      ]
        .flat()
        .join(' · '),
    ),
    detail: inert(detailsOf(summary).join(' · ')),
    buttons: isUnfinished && !summary.isHosted ? [REVIEW, DELETE] : [DELETE],
  };
}

/** Deletes saved games, if the user confirms it. */
export async function confirmAndDelete(
  store: GameStore,
  tables: Tables,
  ids: readonly string[],
): Promise<void> {
  const question = `Delete ${ids.length === 1 ? 'this saved game' : `all ${counted(ids.length, 'saved game')}`}?`;
  const detail = 'This cannot be undone. Deleted games leave the statistics too.';
  if (!(await vscode.window.showWarningMessage(question, { modal: true, detail }, 'Delete')))
    return;
  for (const id of ids) tables.forget(id);
  await store.delete(ids).catch((error: unknown) => {
    void notify('error', `A saved game cannot be deleted: ${messageOf(error)}`);
  });
}
