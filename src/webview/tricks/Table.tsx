import type { VNode } from 'preact';
import { useLayoutEffect } from 'preact/hooks';
import { whose } from '../../engine/words.ts';
import type { TrickBoard, TrickPageTypes } from '../../protocol/games/tricks.ts';
import { send, useRemembered } from '../channel.ts';
import {
  atTable,
  forHost,
  inPlay,
  marksOf,
  offersHelp,
  puzzleOf,
  type GamePage,
  type TableProps,
} from '../gamePage.ts';
import { EndScreen } from '../ui/EndScreen.tsx';
import { Frame, Status } from '../ui/Frame.tsx';
import { useOwnPlace } from '../ui/Plate.tsx';
import { HintTool } from '../ui/PlayTools.tsx';
import { Tool } from '../ui/Tool.tsx';
import { useKeys } from '../ui/input.ts';
import { Trump } from './Card.tsx';
import { Curtain, Hand } from './Hand.tsx';
import { cardValuesIn, TrickHindsight } from './Hindsight.tsx';
import { Notebook, ScoreSheet } from './Panels.tsx';
import { AskingContext, Remark, useAsking } from './Remark.tsx';
import { Seat } from './Seat.tsx';
import { moveTime, PreviousTrick, Trick } from './Trick.tsx';
import type { TrickLook } from './look.ts';
import { statusOf, trickNews, trickReadings, unitOf } from './news.ts';
import './table.css';

/** The page of a trick game. */
export function trickPage<Board extends TrickBoard>(
  look: TrickLook<Board>,
): GamePage<TrickPageTypes<Board>> {
  return {
    Table: (props) => <TrickTable {...props} look={look} />,
    news: (before, after) => trickNews(look, before, after),
  };
}

/** The whole page of a trick game. */
function TrickTable<Board extends TrickBoard>(
  props: TableProps<TrickPageTypes<Board>> & { look: TrickLook<Board> },
): VNode {
  const { snapshot, look } = props;
  // A friend's seat stays at the bottom in their review.
  const board = { ...snapshot.board, bottom: useOwnPlace() ?? snapshot.board.bottom };
  const live = inPlay(snapshot);
  const table = atTable(snapshot);
  const replay = snapshot.page === 'replay' ? snapshot.replay : undefined;
  const { turn = 0, switchedHelp = null } = live ?? {};
  const { isOver = false, isWatching = !live } = table ?? {};
  const puzzle = puzzleOf(snapshot);
  const isEnding = puzzle?.hasOpenHands === true;
  const { seats, viewer, curtainFor, previousTrick } = board;
  const [showsPrevious, setShowsPrevious] = useRemembered('showsPreviousTrick', false);
  const [showsSheet, setShowsSheet] = useRemembered('showsScoreSheet', false);
  const toggleNotebook = (): void => send({ type: 'toggleHelp' });
  const asking = useAsking(board);
  // A remark would hide these.
  useLayoutEffect(() => asking.ask(), [table?.advice?.best, props.refusal?.count]);
  const closeFrontPanel = [
    asking.answer !== undefined && (() => asking.ask()),
    showsPrevious && previousTrick && (() => setShowsPrevious(false)),
    showsSheet && (() => setShowsSheet(false)),
    switchedHelp && toggleNotebook,
  ].find(Boolean);
  useKeys(closeFrontPanel ? { Escape: closeFrontPanel } : {});
  const dealer = isEnding ? null : board.dealer;
  const summary = isOver || isEnding ? null : look.summary?.(snapshot);
  const cardTime = moveTime(snapshot.speed);
  const panels = (
    <>
      {replay?.hindsight && <TrickHindsight replay={replay} hindsight={replay.hindsight} />}
      {switchedHelp && <Notebook board={board} notebook={switchedHelp} />}
      {showsSheet && !isEnding && (
        <ScoreSheet board={board}>{look.sheet(board, forHost(snapshot))}</ScoreSheet>
      )}
    </>
  );
  const tools = (
    <>
      <Tool
        icon="history"
        label="Previous trick"
        shortcut="P"
        isPressed={showsPrevious}
        isDisabled={previousTrick === null}
        onClick={() => setShowsPrevious(!showsPrevious)}
      />
      {!isEnding && (
        <Tool
          icon="sheet"
          label="Score sheet"
          shortcut="L"
          isPressed={showsSheet}
          onClick={() => setShowsSheet(!showsSheet)}
        />
      )}
      {offersHelp(snapshot) && !isEnding && (
        <Tool
          icon="notebook"
          label="Notebook"
          shortcut="N"
          isPressed={switchedHelp !== null}
          isDisabled={viewer === null}
          onClick={toggleNotebook}
        />
      )}
      {offersHelp(snapshot) && !puzzle && <HintTool turn={turn} isOver={isOver} />}
    </>
  );

  return (
    <AskingContext.Provider value={asking}>
      <Frame
        snapshot={snapshot}
        guide={look.guide}
        tools={tools}
        panels={panels}
        readings={trickReadings(look, board)}
      >
        <div
          class="whist"
          data-seats={seats.length}
          data-crowded={seats.length > 4}
          data-four-colours={snapshot.fourColourDeck}
          data-dealing={board.tricks.length === 0}
          style={{ '--move-time': `${cardTime}ms` }}
        >
          <Trump trump={board.trump} card={board.turnUp} />
          {look.standing(board)}
          {seats.map((_, seat) => (
            <Seat
              board={board}
              seat={seat}
              isInTray={seat === viewer && !isOver}
              plate={{ badge: seat === dealer ? 'Dealer' : undefined, ...look.plate(board, seat) }}
              values={cardValuesIn(replay?.hindsight)}
              marks={marksOf(snapshot)}
            />
          ))}
          <Trick board={board} moveTime={cardTime} />
          {look.felt?.(snapshot)}
          {!isOver && (
            <Status
              text={statusOf(look, snapshot)}
              isHint={Boolean(table?.advice ?? (board.mayMove && look.task?.(board)?.limit))}
              refusal={props.refusal}
            />
          )}
          {summary}
          {live && !isWatching && !isOver && !summary && (
            <div class="tray">
              {curtainFor !== null && (
                <Curtain
                  name={seats[curtainFor].name}
                  onLift={() => send({ type: 'uncover', turn })}
                />
              )}
              {viewer !== null && viewer !== board.bottom && (
                <b class="tray-owner">{whose(seats[viewer].name)} hand</b>
              )}
              {viewer !== null && (
                <Hand
                  key={board.dealNumber}
                  snapshot={live}
                  owner={seats[viewer]}
                  unit={unitOf(look)}
                  newCard={look.newCard?.(board)}
                />
              )}
            </div>
          )}
          {showsPrevious && previousTrick && <PreviousTrick board={board} trick={previousTrick} />}
          <Remark {...asking} />
          {table?.isOver && (
            <EndScreen snapshot={table} headline={`${look.result(board)}!`}>
              {look.finalScores(table)}
            </EndScreen>
          )}
        </div>
      </Frame>
    </AskingContext.Provider>
  );
}
