import type { ComponentChildren, VNode } from 'preact';
import { useLayoutEffect, useRef } from 'preact/hooks';
import { useRemembered } from '../channel.ts';
import { atTable, forHost, inPlay, puzzleOf, type Refusal, type Snapshot } from '../gamePage.ts';
import { PuzzleBar } from '../puzzle/PuzzleBar.tsx';
import { LineSwitch, ReplayBar, ReplayNote, ReplayTools } from '../replay/ReplayBar.tsx';
import { ReviewPanel } from '../replay/ReviewPanel.tsx';
import { HowToPlay, Seed, type Guide } from './HowToPlay.tsx';
import { PlayTools } from './PlayTools.tsx';
import { HelpQuestion, RetryBar, UndoBar } from './TakeBack.tsx';
import { Tool } from './Tool.tsx';
import { announce } from './accessibility.ts';
import { useKeys } from './input.ts';
import './frame.css';

interface FrameProps {
  readonly snapshot: Snapshot;
  readonly guide: Guide;
  /** What a screen reader says, by the key that asks for it. */
  readonly readings: Readonly<Record<string, string>>;
  /** The game's own toolbar buttons. */
  readonly tools: ComponentChildren;
  /** The game's own panels, for beside the table. */
  readonly panels?: ComponentChildren;
  readonly children: ComponentChildren;
}

/** All that surrounds any game's table, in play and in a replay. */
export function Frame({ snapshot, guide, readings, tools, panels, children }: FrameProps): VNode {
  const { title, board } = snapshot;
  const seed = snapshot.page === 'table' ? forHost(snapshot)?.seed : snapshot.seed;
  const replay = snapshot.page === 'replay' ? snapshot.replay : undefined;
  const live = inPlay(snapshot);
  const { undo, undoNumber = 0 } = atTable(snapshot) ?? {};
  const retry = forHost(snapshot)?.retry;
  const puzzle = puzzleOf(snapshot);
  const [showsGuide, setShowsGuide] = useRemembered('showsGuide', false);
  const side = useRef<HTMLElement>(null);
  const knownPanels = useRef(new WeakSet<Element>());
  // A panel that has just been opened may lie below the others.
  useLayoutEffect(() => {
    for (const panel of side.current?.children ?? []) {
      if (!knownPanels.current.has(panel)) panel.scrollIntoView({ block: 'nearest' });
      knownPanels.current.add(panel);
    }
  });
  useKeys(showsGuide ? { Escape: () => setShowsGuide(false) } : {});
  useKeys(
    Object.fromEntries(Object.entries(readings).map(([key, text]) => [key, () => announce(text)])),
  );
  return (
    <>
      <header class="toolbar">
        <p class="title">
          <b aria-hidden="true">{title}</b> <Seed seed={seed} />
        </p>
        {tools}
        {replay && <ReplayTools replay={replay} />}
        {live && <PlayTools snapshot={live} />}
        <Tool
          icon="question"
          label="How to play"
          shortcut="?"
          isPressed={showsGuide}
          onClick={() => setShowsGuide(!showsGuide)}
        />
      </header>
      <div class="stage">
        <main class="felt" data-game={board.game}>
          <h1 class="unseen">{title}</h1>
          {children}
          {undo && <UndoBar waitingFor={undo} undoNumber={undoNumber} />}
          {forHost(snapshot)?.asksBeforeHelp && <HelpQuestion />}
        </main>
        <aside ref={side} class="side">
          {showsGuide && <HowToPlay guide={guide} page={snapshot.page} seed={seed} />}
          {replay?.review && <ReviewPanel replay={replay} review={replay.review} />}
          {panels}
        </aside>
      </div>
      {retry && <RetryBar retry={retry} />}
      {replay && <ReplayNote replay={replay} />}
      {replay && <LineSwitch replay={replay} />}
      {replay && <ReplayBar replay={replay} />}
      {puzzle && <PuzzleBar puzzle={puzzle} turn={live?.turn ?? 0} />}
    </>
  );
}

interface StatusProps {
  readonly text: string;
  /** Whether the text is a hint, which takes as many lines as its reason needs. */
  readonly isHint?: boolean;
  readonly refusal?: Refusal;
}

/** The line that says what the table is waiting for, or why a move was not made. */
export function Status({ text, isHint, refusal }: StatusProps): VNode {
  return (
    <p class="status" data-hint={isHint}>
      {refusal === undefined ? (
        <span>{text}</span>
      ) : (
        <span key={refusal.count} class="refusal" role="alert">
          {refusal.reason}
        </span>
      )}
    </p>
  );
}
