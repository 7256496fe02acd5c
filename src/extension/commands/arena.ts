import { MAX_GAMES, runArena, type ArenaOptions } from '../../arena/arena.ts';
import { MOST_GAMES_UNTIL_SURE } from '../../arena/tally.ts';
import { playersOf } from '../../engine/play/game.ts';
import { isBot, isPerson } from '../../engine/play/playerTypes.ts';
import { sidesOf } from '../../engine/play/rules.ts';
import { messageOf } from '../../engine/words.ts';
import type { Playable } from '../../store/playable.ts';
import { saveText } from '../../store/save.ts';
import type { Dealer } from '../files/dealer.ts';
import { showArenaResult } from '../panels/arena.ts';
import type { ReplaysHost } from '../panels/replays.ts';
import type { Bots } from '../window/bots.ts';
import { askForGames, pick, withProgress } from '../window/dialogs.ts';
import { inert, notify } from '../window/notifications.ts';

/** "Run Arena…": measures the players of a game file against each other. */
export async function arena(
  dealer: Dealer,
  bots: Bots,
  replays: ReplaysHost,
  clicked?: unknown,
): Promise<void> {
  const chosen = await dealer.dealFile(clicked);
  const entered = chosen && (await withoutHumans(chosen));
  const length = entered && bots.mayPlay(entered) && (await askForLength(entered));
  if (!entered || !length) return;

  try {
    const runtime = { ...bots.setupFor(entered), platform: replays.platform };
    const result = await withProgress(`${entered.game.title} arena`, (signal, report) =>
      runArena(entered, {
        ...length,
        runtime,
        signal,
        onFault: (news) => void notify('warning', news),
        onProgress: (played, planned) =>
          length.untilSure
            ? report(0, `${played} games, not sure yet`)
            : report(played / planned, `${played} of ${planned} games`),
      }),
    );
    if (result.report.games > 0)
      showArenaResult(replays, { ...result, entered: saveText(entered) });
  } catch (error) {
    void notify('error', messageOf(error));
  }
}

async function withoutHumans(playable: Playable): Promise<Playable | undefined> {
  const { game, state } = playable;
  const players = playersOf(game, state);
  const items = [...Object.keys(game.npcs), ...new Set(players.filter(isBot))].map((type) => ({
    type,
    label: inert(type),
  }));
  for (const [index, seat] of game.seats(state).entries()) {
    if (!isPerson(players[index] ?? '')) continue;
    const picked = await pick('Run Arena', `Who takes the human's place in seat ${seat}?`, items);
    if (!picked) return undefined;
    players[index] = picked.type;
  }
  return { ...playable, state: game.setup.reseat(state, players) };
}

async function askForLength({
  game,
  state,
}: Playable): Promise<Pick<ArenaOptions, 'games' | 'untilSure'> | undefined> {
  const prompt = `How many games? They are played in blocks of ${sidesOf(game, state).length}. Leave this empty to play until it is clear whether the first player is better than the second.`;
  const range = { usual: 200, most: MAX_GAMES, mayBeEmpty: true };
  const games = await askForGames({ title: 'Run Arena', prompt }, range);
  if (games === undefined) return undefined;
  return games === null ? { games: MOST_GAMES_UNTIL_SURE, untilSure: true } : { games };
}
