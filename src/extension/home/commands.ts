import type { GameStore } from '../../store/store.ts';
import { playAtMyLevel, playLevel } from '../commands/levels.ts';
import { confirmAndDelete } from '../commands/savedGames.ts';
import type { Dealer } from '../files/dealer.ts';
import type { Tables } from '../panels/tables.ts';
import { oncePerGesture } from '../window/doubleClicks.ts';
import type { Row } from './list.ts';

type Command = (argument: unknown) => unknown;

/** The commands behind Home's buttons, rows and menus, by id. */
export function homeCommands(
  store: GameStore,
  tables: Tables,
  dealer: Dealer,
): Record<string, Command> {
  return {
    'whist.playMyLevel': forSubject((game) => playAtMyLevel(store, dealer, game)),
    'whist.playLevel': forSubject((game) => playLevel(store, dealer, game)),
    'whist.home.continue': forSubject((id) => id && tables.resume(id)),
    'whist.home.review': forSubject((id) => id && tables.review(id)),
    'whist.home.delete': forSubject((id) => id && confirmAndDelete(store, tables, [id])),
  };
}

/** A link or a click gives an id, a row's menu gives the row, and the palette gives nothing. */
function forSubject(run: (id: string | undefined) => unknown): Command {
  // A row is made anew whenever a save changes, so a double click is known by its subject.
  const runOnce = oncePerGesture(run);
  return (argument) =>
    runOnce(typeof argument === 'string' ? argument : (argument as Row | undefined)?.subject);
}
