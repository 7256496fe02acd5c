import { cardName } from '../../engine/whist/card.ts';
import { does, whose } from '../../engine/words.ts';
import type { Snapshot } from '../../protocol/messages.ts';
import type { WhistBoard } from '../../protocol/whist.ts';

/** What is happening at the table, in a sentence. */
export function statusOf({
  board,
  isPaused,
  replay,
  advice,
  singleClick,
}: Snapshot<WhistBoard>): string {
  if (replay) return replay.caption;
  if (advice)
    return `Hint: the ${cardName(advice.best).toLowerCase()}. The numbers are expected tricks.`;
  const { seats, trickWinner, toPlay, viewer, trick } = board;
  if (trickWinner !== null) return `${does(seats[trickWinner].name, 'win')} the trick`;
  if (toPlay === null) return 'The game is over';
  const { name, type } = seats[toPlay];
  const turn = `${whose(name)} ${trick.length === 0 ? 'lead' : 'turn'}`;
  if (toPlay === viewer)
    return `${turn}: ${singleClick ? 'click' : 'double-click'} a card, or use the arrow keys and Enter`;
  if (isPaused) return `Paused at ${turn}`;
  return type === 'human' ? turn : `${name} is thinking…`;
}
