import type { VNode } from 'preact';
import { useLayoutEffect, useState } from 'preact/hooks';
import type { Colour } from '../../engine/trios/seat.ts';
import { capitalised } from '../../engine/words.ts';
import type { TriosBoard } from '../../protocol/games/trios.ts';
import { Plate } from '../ui/Plate.tsx';

/** A player's plate. Its score counts a flipped card from the moment that the card turns over. */
export function ScorePlate({ board, colour }: { board: TriosBoard; colour: Colour }): VNode {
  const { type, score } = board.seats[colour];
  const unturned = useUnturnedCount(board.lastMove?.number);
  return (
    <Plate
      name={capitalised(colour)}
      type={colour === board.viewer ? 'you' : type}
      score={score + (colour === board.lastMove?.seat ? -unturned : unturned)}
      isToPlay={board.toPlay === colour}
      hasJustWon={board.winner === colour && unturned === 0}
    >
      <span class="owner-mark" data-owner={colour} />
    </Plate>
  );
}

/** How many of a move's flipped cards still show their old face. The animations themselves tell. */
function useUnturnedCount(moveNumber: number | undefined): number {
  const [count, setCount] = useState(0);
  useLayoutEffect(() => {
    const turns = document
      .getAnimations()
      .filter((each) => each instanceof CSSAnimation && each.animationName === 'turn-away');
    let isCurrent = true;
    const countOff = (): void => {
      if (isCurrent) setCount((left) => left - 1);
    };
    setCount(turns.length);
    for (const { finished } of turns) finished.then(countOff, countOff);
    return () => (isCurrent = false);
  }, [moveNumber]);
  return count;
}
