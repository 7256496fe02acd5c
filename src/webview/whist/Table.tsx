import './table.css';
import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import { SUIT_NAMES, SUIT_SYMBOLS } from '../../engine/whist/card.ts';
import { SEATS } from '../../engine/whist/seat.ts';
import { capitalised, does, whose } from '../../engine/words.ts';
import type { Snapshot } from '../../protocol/messages.ts';
import type { WhistBoard } from '../../protocol/whist.ts';
import { send } from '../host.ts';
import { EndScreen } from '../ui/EndScreen.tsx';
import { Status } from '../ui/Status.tsx';
import { Tool, Toolbar } from '../ui/Toolbar.tsx';
import { Curtain } from './Curtain.tsx';
import { Hand } from './Hand.tsx';
import { Seat } from './Seat.tsx';
import { statusOf } from './status.ts';
import { PreviousTrick, Trick } from './Trick.tsx';

/** The whole page of a game of Whist. */
export function WhistTable(props: { snapshot: Snapshot<WhistBoard>; refusal?: string }): VNode {
  const { snapshot } = props;
  const { board, turn, isOver, isWatching } = snapshot;
  const { seats, viewer, curtainFor, previousTrick, winner } = board;
  const [showsPrevious, setShowsPrevious] = useState(false);

  return (
    <>
      <Toolbar snapshot={snapshot}>
        <Tool
          icon="history"
          label="Previous trick"
          isPressed={showsPrevious}
          isDisabled={previousTrick === null}
          onClick={() => setShowsPrevious(!showsPrevious)}
        />
      </Toolbar>
      <main class="felt">
        <div class="whist">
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
            <Seat board={board} seat={seat} />
          ))}
          <Trick seats={seats} plays={board.trick} winner={board.trickWinner} />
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
                <Hand
                  owner={seats[viewer].name}
                  cards={seats[viewer].cards ?? []}
                  legal={board.legal}
                  onPlay={(card) => send({ type: 'move', turn, move: card })}
                />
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
      </main>
    </>
  );
}
