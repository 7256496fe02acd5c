import { useLayoutEffect, useState } from 'preact/hooks';
import type { ArenaPage } from '../protocol/arena.ts';
import type { DocumentPage } from '../protocol/document.ts';
import type { Snapshot, ToHost, ToPage } from '../protocol/messages.ts';
import { announce } from './ui/announcements.ts';
import { newsBetween } from './ui/news.ts';

const vscode = acquireVsCodeApi();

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
        const isReturning =
          !latest &&
          data.snapshot.gameId === (vscode.getState() as { gameId?: string } | undefined)?.gameId;
        newsBetween(latest, data.snapshot, isReturning).forEach(announce);
        latest = data.snapshot;
      }
      setKnown((old) => updated(old, data));
    };
    window.addEventListener('message', listen);
    send({ type: 'ready' });
    return () => window.removeEventListener('message', listen);
  }, []);

  // VS Code hands this back after a reload, and the host finds the saved game by it.
  const { gameId, pageNumber } = known.snapshot ?? {};
  useLayoutEffect(() => {
    if (pageNumber !== undefined) vscode.setState({ gameId, pageNumber });
  }, [gameId, pageNumber]);
  return known;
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
