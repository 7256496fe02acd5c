import './frame.css';
import type { ComponentChildren, VNode } from 'preact';
import type { Snapshot } from '../../protocol/messages.ts';
import { ReplayBar, ReplayTools } from '../replay/ReplayBar.tsx';
import { ReviewPanel } from '../replay/ReviewPanel.tsx';
import { PlayTools } from './PlayTools.tsx';
import { UndoBar } from './UndoBar.tsx';

interface FrameProps {
  readonly snapshot: Snapshot;
  /** The game's own toolbar buttons. */
  readonly tools: ComponentChildren;
  /** The game's own panels, for beside the table. */
  readonly panels?: ComponentChildren;
  readonly children: ComponentChildren;
}

/** All that surrounds either game's table, in play and in a replay. */
export function Frame({ snapshot, tools, panels, children }: FrameProps): VNode {
  const { seed, replay, undo, board } = snapshot;
  return (
    <>
      <header class="toolbar">
        <p class="seed" title={seed}>
          Seed <b>{seed}</b>
        </p>
        {tools}
        {replay ? <ReplayTools replay={replay} /> : <PlayTools snapshot={snapshot} />}
      </header>
      <div class="stage">
        <main class="felt" data-game={board.game}>
          {children}
          {undo && <UndoBar waitingFor={undo} />}
        </main>
        <aside class="side">
          {replay?.review && <ReviewPanel replay={replay} review={replay.review} />}
          {panels}
        </aside>
      </div>
      {replay && <ReplayBar replay={replay} />}
    </>
  );
}
