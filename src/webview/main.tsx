import './ui/base.css';
import { render, type VNode } from 'preact';
import { Arena } from './arena/Arena.tsx';
import { send, useHost } from './host.ts';
import { TriosTable } from './trios/Table.tsx';
import { Document } from './ui/Document.tsx';
import { attachAnnouncements } from './ui/announcements.ts';
import { keepFocus } from './ui/focus.ts';
import { guardGestures } from './ui/gestures.ts';
import { WhistTable } from './whist/Table.tsx';

function Page(): VNode | null {
  const { snapshot, refusal, arena, document } = useHost();
  if (arena) return <Arena arena={arena} />;
  if (document) return <Document {...document} />;
  if (!snapshot) return null;
  const { board, gameId } = snapshot;
  return board.game === 'whist' ? (
    <WhistTable key={gameId} snapshot={{ ...snapshot, board }} refusal={refusal} />
  ) : (
    <TriosTable key={gameId} snapshot={{ ...snapshot, board }} refusal={refusal} />
  );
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
