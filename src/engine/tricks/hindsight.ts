import type { Game } from '../play/game.ts';
import type { MoveValues, Outlook, Swing } from '../play/hindsight.ts';
import { historyOf } from '../play/rules.ts';
import type { Card } from './card.ts';
import type { TrickTypes } from './game.ts';
import type { SolvedCards } from './trick.ts';

export function bestFirst(values: SolvedCards): MoveValues<Card> {
  const moves = Object.entries(values).map(([card, value]) => ({ move: card as Card, value }));
  return { moves: moves.sort((one, other) => other.value - one.value), isExact: true };
}

/** The cards that changed what the sides end a deal with, as `perfectTricks` tells wherever it can. */
export function* swingsIn<T extends TrickTypes>(
  game: Game<T>,
  state: T['state'],
  perfectTricks: (now: T['state']) => Outlook['bySide'] | undefined,
  tell?: (outlook: Outlook) => void,
): Generator<Swing> {
  let before: number | undefined;
  for (const [move, now] of historyOf(game, state).entries()) {
    // A deal's last card is forced, so nothing swings between deals.
    if (now.step.startsDeal) before = undefined;
    if (now.winner !== null) return;
    const bySide = perfectTricks(now);
    if (bySide) tell?.({ move, deal: now.pastDeals.length, bySide });
    const tricks = bySide?.[0];
    if (before !== undefined && tricks !== undefined && tricks !== before)
      yield { move: move - 1, loss: Math.abs(tricks - before) };
    before = tricks;
  }
}
