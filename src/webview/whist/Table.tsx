import './table.css';
import type { VNode } from 'preact';
import { SUIT_NAMES, SUIT_SYMBOLS } from '../../engine/whist/card.ts';
import { SEATS } from '../../engine/whist/seat.ts';
import { capitalised, does, whose } from '../../engine/words.ts';
import type { Snapshot } from '../../protocol/messages.ts';
import type { WhistBoard } from '../../protocol/whist.ts';
import { send, type Refusal } from '../host.ts';
import { useRemembered } from '../remembered.ts';
import { EndScreen } from '../ui/EndScreen.tsx';
import { Frame } from '../ui/Frame.tsx';
import { Status } from '../ui/Status.tsx';
import { Tool } from '../ui/Tool.tsx';
import { useKeys } from '../ui/keys.ts';
import { moveTime } from '../ui/motion.ts';
import { Curtain } from './Curtain.tsx';
import { Hand } from './Hand.tsx';
import { Notebook } from './Notebook.tsx';
import { ScoreSheet } from './ScoreSheet.tsx';
import { Seat } from './Seat.tsx';
import { WHIST_GUIDE } from './guide.ts';
import { whistReadings } from './news.ts';
import { statusOf } from './status.ts';
import { PreviousTrick, Trick } from './Trick.tsx';

/** The whole page of a game of Whist. */
export function WhistTable(props: { snapshot: Snapshot<WhistBoard>; refusal?: Refusal }): VNode {
  const { snapshot } = props;
  const { board, turn, isOver, isWatching, aid } = snapshot;
  const { seats, viewer, curtainFor, previousTrick, winner } = board;
  const [showsPrevious, setShowsPrevious] = useRemembered('showsPreviousTrick', false);
  const [showsSheet, setShowsSheet] = useRemembered('showsScoreSheet', false);
  const toggleNotebook = (): void => send({ type: 'toggleAid' });
  const closeFrontPanel = [
    showsPrevious && previousTrick && (() => setShowsPrevious(false)),
    showsSheet && (() => setShowsSheet(false)),
    aid && toggleNotebook,
  ].find(Boolean);
  useKeys(closeFrontPanel ? { Escape: closeFrontPanel } : {});
  const cardTime = moveTime(snapshot.speed);
  const panels = (
    <>
      {aid?.game === 'whist' && <Notebook board={board} notebook={aid} />}
      {showsSheet && <ScoreSheet board={board} />}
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
      <Tool
        icon="sheet"
        label="Score sheet"
        shortcut="L"
        isPressed={showsSheet}
        onClick={() => setShowsSheet(!showsSheet)}
      />
      {!isWatching && (
        <>
          <Tool
            icon="notebook"
            label="Notebook"
            shortcut="N"
            isPressed={aid !== null}
            isDisabled={viewer === null}
            onClick={toggleNotebook}
          />
          <Tool
            icon="hint"
            label="Hint"
            shortcut="I"
            isDisabled={isOver}
            onClick={() => send({ type: 'advise', turn })}
          />
        </>
      )}
    </>
  );

  return (
    <Frame
      snapshot={snapshot}
      guide={WHIST_GUIDE}
      tools={tools}
      panels={panels}
      readings={whistReadings(board)}
    >
      <div
        class="whist"
        data-four-colours={snapshot.fourColourDeck}
        data-dealing={board.tricks.length === 0}
        style={{ '--move-time': `${cardTime}ms` }}
      >
        <p class="trump">
          <span class="trump-suit" data-suit={board.trump} aria-hidden="true">
            {SUIT_SYMBOLS[board.trump]}
          </span>
          <span>
            <small>Trump</small> <b>{capitalised(SUIT_NAMES[board.trump])}</b>
          </span>
        </p>
        <p class="goal">
          <small>Deal {board.dealNumber}</small> <b>First to {board.winningScore}</b>
        </p>
        {SEATS.map((seat) => (
          <Seat board={board} seat={seat} isInTray={seat === viewer && !isOver} />
        ))}
        <Trick board={board} moveTime={cardTime} />
        {!isOver && <Status text={statusOf(snapshot)} refusal={props.refusal} />}
        {!isWatching && !isOver && (
          <div class="tray">
            {curtainFor !== null && (
              <Curtain
                name={seats[curtainFor].name}
                onLift={() => send({ type: 'uncover', turn })}
              />
            )}
            {viewer !== null && viewer !== 0 && (
              <b class="tray-owner">{whose(seats[viewer].name)} hand</b>
            )}
            {viewer !== null && (
              <Hand key={board.dealNumber} snapshot={snapshot} owner={seats[viewer]} />
            )}
          </div>
        )}
        {showsPrevious && previousTrick && <PreviousTrick seats={seats} trick={previousTrick} />}
        {isOver && (
          <EndScreen
            snapshot={snapshot}
            headline={winner === null ? '' : `${does(seats[winner].name, 'win')}!`}
            scores={seats}
          />
        )}
      </div>
    </Frame>
  );
}
