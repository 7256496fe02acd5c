import { historyOf } from '../history.ts';
import { moveStreams } from '../random.ts';
import type { Card } from './card.ts';
import { whist } from './game.ts';
import { Knowledge } from './players/knowledge.ts';
import type { WhistState } from './rules.ts';
import { adviceFor } from './search/advice.ts';
import type { Seat } from './seat.ts';
import { eventsOf, rulesOf } from './view.ts';

/** The tricks that each legal card is expected to bring in the rest of the deal. */
export type CardValues = Partial<Record<Card, number>>;

/** Each state of a game with what one seat knows in it. The knowledge is one object, kept up to date. */
export function* knowledgeThrough(
  state: WhistState,
  seat: Seat,
): Generator<[WhistState, Knowledge]> {
  const knowledge = new Knowledge({ seat, rules: rulesOf(state) });
  for (const earlier of historyOf(whist, state)) {
    for (const event of eventsOf(earlier, seat)) knowledge.observe(event);
    yield [earlier, knowledge];
  }
}

/** What `smart` would know in a seat. */
export function knowledgeOf(state: WhistState, seat: Seat): Knowledge {
  return ([...knowledgeThrough(state, seat)].pop() as [WhistState, Knowledge])[1];
}

/** The card that `expert` would play for the seat to move, and the value of each legal card. */
export function hintFor(state: WhistState): { best: Card; values: CardValues } {
  const random = moveStreams(state.settings.seed, state.toPlay)(whist.moves(state).length);
  const { best, values } = adviceFor(knowledgeOf(state, state.toPlay), random);
  return { best, values: Object.fromEntries(values.map(({ card, tricks }) => [card, tricks])) };
}
