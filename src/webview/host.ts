import { useLayoutEffect, useState } from 'preact/hooks';
import type { ArenaPage } from '../protocol/arena.ts';
import type { DocumentPage } from '../protocol/document.ts';
import type { Snapshot, ToHost, ToPage } from '../protocol/messages.ts';
import { recall, remember } from './remembered.ts';
import { announce, clearAnnouncements } from './ui/announcements.ts';
import { forgetPlace } from './ui/focus.ts';
import { newsBetween } from './ui/news.ts';
import { vscode } from './vscode.ts';

/** Posts a message to the extension host. */
export function send(message: ToHost): void {
  vscode.postMessage(message);
}

/** Why a move was not made. The count tells a second refusal from the first. */
export interface Refusal {
  readonly reason: string;
  readonly count: number;
}

/** What the host has told this page. */
export interface FromHost {
  readonly snapshot?: Snapshot;
  readonly arena?: ArenaPage;
  readonly document?: DocumentPage;
  /** Why the last move that was tried on this turn was not made. */
  readonly refusal?: Refusal;
}

/** Follows the host. The page is rebuilt whenever its tab is shown, so it first asks to be told all. */
export function useHost(): FromHost {
  const [known, setKnown] = useState<FromHost>({});
  useLayoutEffect(() => {
    let latest: Snapshot | undefined;
    const listen = ({ data }: MessageEvent<ToPage>): void => {
      if (data.type === 'snapshot') {
        const isReturning = !latest && data.snapshot.gameId === recall('gameId');
        const viewer = latest?.board.viewer ?? null;
        if (viewer !== null && viewer !== data.snapshot.board.viewer) forgetViewer();
        newsBetween(latest, data.snapshot, isReturning).forEach(announce);
        latest = data.snapshot;
      }
      if (data.type === 'keep') remember({ kept: { ...(recall('kept') as object), ...data.kept } });
      setKnown((old) => updated(old, data));
    };
    window.addEventListener('message', listen);
    send({ type: 'ready' });
    return () => window.removeEventListener('message', listen);
  }, []);

  // VS Code hands this back after a reload, and the host finds the saved game by it.
  const { gameId, pageNumber } = known.snapshot ?? {};
  useLayoutEffect(() => {
    if (pageNumber !== undefined) remember({ gameId, pageNumber });
  }, [gameId, pageNumber]);
  return known;
}

/** Wipes what is not redrawn from a snapshot, and could tell the next player of the last one's hand. */
function forgetViewer(): void {
  clearAnnouncements();
  forgetPlace();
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
    case 'document':
      return { document: message.document };
    default:
      return known;
  }
}
