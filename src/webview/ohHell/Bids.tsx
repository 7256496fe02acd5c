import type { VNode } from 'preact';
import { useLayoutEffect, useRef, useState } from 'preact/hooks';
import type { OhHellBoard } from '../../protocol/games/ohHell.ts';
import type { TrickPageTypes } from '../../protocol/games/tricks.ts';
import { LINES } from '../../protocol/replay.ts';
import { send } from '../channel.ts';
import { atTable, inPlay, MARK_NAMES, marksOf, type Snapshot } from '../gamePage.ts';
import { AdviceOn, withAdvice } from '../tricks/Hand.tsx';
import { Sign } from '../ui/Plate.tsx';
import { isForEditor, useKeys } from '../ui/input.ts';

/** Where a bid can be 10 or more, a typed 1 waits this long for a second digit. */
const SECOND_DIGIT_MS = 900;

/** A button for each bid, in the centre of the table. A review marks its two bids on them. */
export function Bids({ snapshot }: { snapshot: Snapshot<TrickPageTypes<OhHellBoard>> }): VNode {
  const { deal, forbidden, mayMove } = snapshot.board;
  const count = deal.handSize + 1;
  const turn = inPlay(snapshot)?.turn ?? 0;
  const advice = atTable(snapshot)?.advice ?? null;
  const marks = marksOf<number>(snapshot);
  const [place, setPlace] = useState<number>();
  const element = useRef<HTMLDivElement>(null);
  const waiting = useRef<ReturnType<typeof setTimeout>>(undefined);
  const goTo = (bid: number): void => element.current?.querySelectorAll('button')[bid]?.focus();

  function stopWaiting(): void {
    clearTimeout(waiting.current);
    waiting.current = undefined;
  }

  // Any bid may be tried. The host says why when it may not be made.
  function make(bid: number): void {
    stopWaiting();
    send({ type: 'move', turn, move: bid });
  }

  function onDigit(digit: number): void {
    if (waiting.current !== undefined) make(10 + digit);
    else if (digit !== 1 || deal.handSize < 10) make(digit);
    else {
      goTo(1);
      waiting.current = setTimeout(() => make(1), SECOND_DIGIT_MS);
    }
  }

  // These come before the hand, to which a digit is a rank.
  const digits = Array.from({ length: 10 }, (_, digit) => [digit, () => onDigit(digit)] as const);
  useKeys(mayMove ? Object.fromEntries(digits) : {}, { capture: true });

  // The group takes the keyboard, not a button: one more Enter must not bid.
  useLayoutEffect(() => {
    if (document.hasFocus() && document.activeElement?.closest('.hand')) element.current?.focus();
    return stopWaiting;
  }, [turn]);

  function onKeyDown(event: KeyboardEvent): void {
    const next = {
      ArrowLeft: ((place ?? 0) + count - 1) % count,
      ArrowRight: ((place ?? -1) + 1) % count,
      Home: 0,
      End: count - 1,
    }[event.key];
    if (next === undefined || isForEditor(event)) return;
    event.preventDefault();
    stopWaiting();
    goTo(next);
  }

  return (
    <div class="trick">
      <div
        ref={element}
        class="bids"
        role="group"
        aria-label="Bids"
        tabIndex={-1}
        data-home={mayMove ? 2 : undefined}
        style={{
          '--across': count > 6 ? Math.ceil(count / 2) : count,
          '--thirds': Math.ceil(count / 3),
        }}
        onKeyDown={onKeyDown}
      >
        {Array.from({ length: count }, (_, bid) => {
          const role = LINES.find((each) => marks[each] === bid);
          const reason = bid === forbidden?.bid ? forbidden.reason : undefined;
          return (
            <button
              aria-label={withAdvice(
                `Bid ${bid}${role ? `, ${MARK_NAMES[role]}` : ''}`,
                bid,
                advice,
                'points',
              )}
              aria-disabled={reason !== undefined}
              title={reason}
              disabled={!mayMove}
              tabIndex={bid === (place ?? 0) ? 0 : -1}
              data-mark={role}
              onFocus={() => setPlace(bid)}
              onClick={() => make(bid)}
            >
              {bid} {role && <Sign role={role} />}
              <AdviceOn move={bid} advice={advice} />
            </button>
          );
        })}
      </div>
    </div>
  );
}
