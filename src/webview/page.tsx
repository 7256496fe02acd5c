// These come first, so that each part's own rules override them.
import './ui/base.css';
import './ui/theme.css';
import { render, type VNode } from 'preact';
import { useLayoutEffect, useState } from 'preact/hooks';
import type { GameList } from '../protocol/arena.ts';
import { Arena } from './arena/Arena.tsx';
import { Tournament } from './arena/Tournament.tsx';
import { openChannel, recall, remember, send, type Channel, type ToPage } from './channel.ts';
import { Friends, type Presence } from './friends/Friends.tsx';
import { atTable, forHost, inPlay, puzzleOf, type Refusal, type Snapshot } from './gamePage.ts';
import { pageFor } from './games.ts';
import { puzzleNews, sayGoal } from './puzzle/PuzzleBar.tsx';
import { Statistics } from './statistics/Statistics.tsx';
import { Document } from './ui/Document.tsx';
import {
  announce,
  attachAnnouncements,
  clearAnnouncements,
  forgetPlace,
  keepFocus,
} from './ui/accessibility.ts';
import { guardGestures } from './ui/input.ts';
// This comes last, so that it overrides each part's own rules.
import './ui/touch.css';

function Page({ channel }: { channel: Channel }): VNode {
  const known = useHost(channel);
  const { shown, refusal, presence } = known;
  if (!presence) return <Content {...known} />;
  const snapshot = shown?.type === 'snapshot' ? shown.snapshot : undefined;
  return (
    <Friends {...presence} snapshot={snapshot} refusal={refusal}>
      <Content {...known} />
    </Friends>
  );
}

function Content({ shown, refusal, gameList }: Known): VNode | null {
  if (!shown) return null;
  if (shown.type === 'arena') return <Arena arena={shown.arena} />;
  if (shown.type === 'tournament')
    return <Tournament tournament={shown.tournament} gameList={gameList} />;
  if (shown.type === 'document') return <Document {...shown.document} />;
  if (shown.type === 'statistics') return <Statistics {...shown.statistics} />;
  const { snapshot } = shown;
  const { Table } = pageFor(snapshot.board);
  return <Table key={inPlay(snapshot)?.gameId} snapshot={snapshot} refusal={refusal} />;
}

/** Draws whatever the host at the other end of a channel sends. */
export function startPage(channel: Channel): void {
  openChannel(channel);
  guardGestures();
  keepFocus();
  render(
    <Page channel={channel} />,
    document.body.appendChild(Object.assign(document.createElement('div'), { className: 'page' })),
  );
  attachAnnouncements();
}

/** What the host has told this page. */
interface Known {
  /** The last message that was a whole page. */
  readonly shown?: Extract<
    ToPage,
    { type: 'snapshot' | 'arena' | 'tournament' | 'document' | 'statistics' }
  >;
  /** Set at a table that is hosted for friends. */
  readonly presence?: Presence;
  readonly gameList?: GameList;
  readonly refusal?: Refusal;
}

/** Follows the host. The page is rebuilt whenever its tab is shown, so it first asks to be told all. */
function useHost(channel: Channel): Known {
  const [known, setKnown] = useState<Known>({});
  useLayoutEffect(() => {
    let latest: Snapshot | undefined;
    channel.listen((data) => {
      if (data.type === 'keep') remember({ kept: { ...(recall('kept') as object), ...data.kept } });
      if (data.type === 'snapshot') {
        noteStep(latest, data.snapshot);
        latest = data.snapshot;
      }
      setKnown((old) => updated(old, data));
    });
    send({ type: 'ready' });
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
  const gameId = inPlay(after)?.gameId;
  const isSameGame = gameId === recall('gameId');
  newsBetween(before, after, !before && isSameGame).forEach(announce);
  // VS Code hands this back after a reload, and the host finds the saved game by it.
  if (!isSameGame) remember({ gameId, pageNumber: forHost(after)?.pageNumber });
}

function updated(known: Known, message: ToPage): Known {
  const { presence, refusal } = known;
  switch (message.type) {
    case 'keep':
    case 'beat':
    case 'record':
      return known;
    case 'gameList':
      return { ...known, gameList: message.gameList };
    case 'refusal':
      return { ...known, refusal: { reason: message.reason, count: (refusal?.count ?? 0) + 1 } };
    case 'company':
      return { shown: known.shown, presence: { company: message.company } };
    case 'disconnected':
      return { ...known, presence: { ...presence, isDisconnected: true } };
    case 'dismissed':
      return { presence: { dismissal: message.reason } };
    default:
      return { shown: message, presence };
  }
}

/** What a screen reader is to say of the step from one snapshot to the next, in order. */
function newsBetween(last: Snapshot | undefined, after: Snapshot, isReturning: boolean): string[] {
  if (after.page === 'replay') {
    const { caption, review } = after.replay;
    if (last?.page === 'replay' && last.replay.caption === caption) return [];
    const reason = review?.chosen?.followed ? null : review?.chosen?.reason;
    return reason ? [caption, reason] : [caption];
  }
  // A page is rebuilt when its tab is shown again, and what it then finds is no news.
  if (isReturning) return [`Back at the table.${after.board.mayMove ? ' Your go.' : ''}`];

  const before = last && inPlay(last);
  const [table, tableBefore] = [atTable(after), atTable(before)];
  const isUndone = table?.followsUndo && after.turn !== before?.turn;
  // With nothing to compare with, the table is described as it stands.
  const earlier = before?.gameId === after.gameId && !isUndone ? before : undefined;
  const retry = forHost(after)?.retry;
  const puzzle = puzzleOf(after);
  const isNewlyOver = table?.isOver && !atTable(earlier)?.isOver;
  return [
    ...(isUndone && before ? ['The move is taken back.'] : []),
    ...(table?.undo && !tableBefore?.undo ? ['An undo is asked for.'] : []),
    ...(tableBefore?.undo && !table?.undo && !isUndone ? ['The move stands.'] : []),
    ...(puzzle && !earlier ? [sayGoal(puzzle)] : []),
    ...(retry && retry.text !== forHost(earlier)?.retry?.text ? [retry.text] : []),
    ...pageFor(after.board).news(earlier, after),
    ...(puzzle ? puzzleNews(puzzleOf(earlier), puzzle) : []),
    ...(isNewlyOver && table.ratingNews !== null ? [table.ratingNews] : []),
    ...(isNewlyOver && table.stopReason !== null ? [`The game stopped. ${table.stopReason}`] : []),
  ];
}
