import { useLayoutEffect, useState } from 'preact/hooks';
import type { ArenaPage, ToArena } from '../protocol/arena.ts';
import type { DocumentPage } from '../protocol/document.ts';
import type { Keep } from '../protocol/messages.ts';
import type { ToReplay } from '../protocol/replay.ts';
import type { StatisticsPage, ToStatistics } from '../protocol/statistics.ts';
import type { ToTable } from '../protocol/table.ts';
import type { GameList, ToTournament, TournamentPage } from '../protocol/tournament.ts';
import { inPlay, type Refusal, type Snapshot } from './gamePage.ts';
import { newsBetween } from './news.ts';
import { recall, remember } from './remembered.ts';
import { send } from './send.ts';
import { announce, clearAnnouncements } from './ui/announcements.ts';
import { forgetPlace } from './ui/focus.ts';

type ToPage = ToTable | ToReplay | ToArena | ToTournament | ToStatistics | Keep;

/** What the host has told this page. */
export interface FromHost {
  readonly snapshot?: Snapshot;
  readonly arena?: ArenaPage;
  readonly tournament?: TournamentPage;
  readonly gameList?: GameList;
  readonly document?: DocumentPage;
  readonly statistics?: StatisticsPage;
  readonly refusal?: Refusal;
}

/** Follows the host. The page is rebuilt whenever its tab is shown, so it first asks to be told all. */
export function useHost(): FromHost {
  const [known, setKnown] = useState<FromHost>({});
  useLayoutEffect(() => {
    let latest: Snapshot | undefined;
    const listen = ({ data }: MessageEvent<ToPage>): void => {
      if (data.type === 'keep') remember({ kept: { ...(recall('kept') as object), ...data.kept } });
      if (data.type === 'snapshot') {
        noteStep(latest, data.snapshot);
        latest = data.snapshot;
      }
      setKnown((old) => updated(old, data));
    };
    window.addEventListener('message', listen);
    send({ type: 'ready' });
    return () => window.removeEventListener('message', listen);
  }, []);
  return known;
}

/** Does what follows from a new snapshot besides drawing it. */
function noteStep(before: Snapshot | undefined, after: Snapshot): void {
  const viewer = before?.board.viewer ?? null;
  if (viewer !== null && viewer !== after.board.viewer) {
    // They could tell the next player of the last one's hand.
    clearAnnouncements();
    forgetPlace();
  }
  const { gameId, pageNumber } = inPlay(after) ?? {};
  const isSameGame = gameId === recall('gameId');
  newsBetween(before, after, !before && isSameGame).forEach(announce);
  // VS Code hands this back after a reload, and the host finds the saved game by it.
  if (!isSameGame) remember({ gameId, pageNumber });
}

function updated(known: FromHost, message: ToPage): FromHost {
  switch (message.type) {
    case 'snapshot':
      return { snapshot: message.snapshot };
    case 'refusal':
      return {
        ...known,
        refusal: { reason: message.reason, count: (known.refusal?.count ?? 0) + 1 },
      };
    case 'arena':
      return { arena: message.arena };
    case 'tournament':
      return { tournament: message.tournament };
    case 'gameList':
      return { ...known, gameList: message.gameList };
    case 'document':
      return { document: message.document };
    case 'statistics':
      return { statistics: message.statistics };
    default:
      return known;
  }
}
