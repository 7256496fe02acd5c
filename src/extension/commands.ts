import type { GameId } from '../engine/game.ts';
import type { ToHost } from '../protocol/messages.ts';
import { isFinished } from '../store/playable.ts';
import type { App } from './app.ts';
import { arena } from './arena.ts';
import { newBot } from './newBot.ts';
import { newGameFile } from './newGameFile.ts';
import { notify } from './notifications.ts';
import { play, playWithSeed, rerunLastGame } from './play.ts';
import { playWithRules } from './rulePicker.ts';
import { saveRecord } from './saveRecord.ts';
import { resumeOrReview } from './savedGames.ts';

/** Every command by its id. */
export function commandsOf(app: App): Record<string, (argument: unknown) => unknown> {
  /** Acts as if the page that the user was last in had sent a message. */
  const fromPage = (message: (turn: number, game: GameId) => ToHost, game?: GameId) => (): void => {
    const [found] = app.tables.visiblePages(game);
    if (found && !found.page.viewpoint.isWatching)
      found.page.viewpoint.receive(message(found.open.table.turn, found.open.table.game.id));
    else void notify('info', 'This command is for a table at which you are playing.');
  };

  return {
    'whist.play': (file) => play(app, 'whist', file),
    'whist.rerun': () => rerunLastGame(app),
    'whist.rerunThis': () => rerunLastGame(app, app.tables.visiblePages()[0]?.open.table.playable),
    'whist.playSeed': () => playWithSeed(app),
    'whist.resume': () => resumeOrReview(app.store, app.tables),
    'whist.saveRecord': () => saveVisibleOrLastGame(app),
    'whist.statistics': () => app.statistics.show(),
    'whist.undo': fromPage(() => ({ type: 'undo' })),
    'whist.hint': fromPage((turn, game) =>
      game === 'whist' ? { type: 'advise', turn } : { type: 'toggleAid' },
    ),
    'whist.arena': (file) => arena(app, file),
    'whist.newConfig': newGameFile,
    'whist.newBot': () => newBot(app),
    'threeTrios.play': (file) => play(app, 'three-trios', file),
    'threeTrios.playWithRules': () => playWithRules(app),
    'threeTrios.toggleHints': fromPage(() => ({ type: 'toggleAid' }), 'three-trios'),
  };
}

async function saveVisibleOrLastGame(app: App): Promise<void> {
  const [visible] = app.tables.visiblePages();
  if (visible) return visible.open.saveRecord();
  const last = await app.tables.lastGame();
  if (last && isFinished(last)) return saveRecord(() => last);
  void notify('info', 'Open a game first. "Whist: Resume or Review a Game…" lists them all.');
}
