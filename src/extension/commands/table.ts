import { seedText } from '../../engine/files/values.ts';
import { freshSeedFor } from '../../platform/crypto.ts';
import type { FromTable } from '../../protocol/table.ts';
import { isFinished, redealOf, rerunOf, type Playable } from '../../store/playable.ts';
import type { Table } from '../../table/play/table.ts';
import type { Dealer } from '../files/dealer.ts';
import { saveRecord } from '../files/records.ts';
import type { Family } from '../games/family.ts';
import { FAMILIES } from '../games/index.ts';
import type { Tables } from '../panels/tables.ts';
import { askForText } from '../window/dialogs.ts';
import { notify } from '../window/notifications.ts';

/** "Rerun Last Game": the same settings and seed, whatever has become of the file. */
export async function rerunLastGame(
  tables: Tables,
  dealer: Dealer,
  chosen?: Playable,
): Promise<void> {
  const last = chosen ?? (await tables.lastGame());
  if (last) tables.open(rerunOf(last));
  else void dealer.offerToPlay('There is no game to rerun yet.', FAMILIES[0]);
}

/** "Play with Seed…": the last game's settings, or a file's when there is none, with a typed seed. */
export async function playWithSeed(tables: Tables, dealer: Dealer): Promise<void> {
  const base = (await tables.lastGame()) ?? (await dealer.dealFile());
  if (!base) return;
  const typed = await askForText({
    title: `Play ${base.game.title} with Seed`,
    prompt: 'Any text. The same seed deals the same cards; leave it blank for a fresh one.',
    value: base.state.settings.seed,
  });
  if (typed === undefined) return;
  tables.open(redealOf(base, seedText.parse(typed.trim()) ?? freshSeedFor(base)));
}

// The commands that act on the table that is on show.

/** Acts as if the page that the user was last in had sent a message. */
export function press(tables: Tables, message: (table: Table) => FromTable, family?: Family): void {
  const [found] = tables.visiblePages(family);
  if (found && !found.page.viewpoint.isWatching)
    found.page.viewpoint.receive(message(found.open.table));
  else void notify('info', 'This command is for a table at which you are playing.');
}

/** "Save Record…". `hosted` is the game with friends whose tab is active, if one is. */
export async function saveVisibleOrLastGame(tables: Tables, hosted?: Playable): Promise<void> {
  if (hosted && isFinished(hosted)) return saveRecord(() => hosted);
  if (hosted)
    return void notify('info', 'The record of a game with friends stays hidden until it ends.');
  const [visible] = tables.visiblePages();
  if (visible) {
    visible.page.viewpoint.beforeHelp(() => void visible.open.saveRecord());
    return;
  }
  const last = await tables.lastGame();
  if (last && isFinished(last)) return saveRecord(() => last);
  void notify('info', 'Open a game first. "Whist: Resume or Review a Game…" lists them all.');
}
