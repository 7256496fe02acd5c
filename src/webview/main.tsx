import './ui/base.css';
import { render, type VNode } from 'preact';
import { Arena } from './arena/Arena.tsx';
import { Tournament } from './arena/Tournament.tsx';
import { inPlay } from './gamePage.ts';
import { pageFor } from './games.ts';
import { send } from './send.ts';
import { useHost } from './host.ts';
import { Statistics } from './statistics/Statistics.tsx';
import { Document } from './ui/Document.tsx';
import { attachAnnouncements } from './ui/announcements.ts';
import { keepFocus } from './ui/focus.ts';
import { guardGestures } from './ui/gestures.ts';

function Page(): VNode | null {
  const { snapshot, refusal, arena, tournament, gameList, document, statistics } = useHost();
  if (arena) return <Arena arena={arena} />;
  if (tournament) return <Tournament tournament={tournament} gameList={gameList} />;
  if (document) return <Document {...document} />;
  if (statistics) return <Statistics {...statistics} />;
  if (!snapshot) return null;
  const { Table } = pageFor(snapshot.board);
  return <Table key={inPlay(snapshot)?.gameId} snapshot={snapshot} refusal={refusal} />;
}

// VS Code can be slow to learn which panel is active, and commands must reach the right player.
for (const name of ['focus', 'pointerdown'])
  window.addEventListener(name, () => send({ type: 'focus' }));

guardGestures();
keepFocus();
render(
  <Page />,
  document.body.appendChild(Object.assign(document.createElement('div'), { className: 'page' })),
);
attachAnnouncements();
