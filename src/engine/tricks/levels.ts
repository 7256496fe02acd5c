import type { Player, PlayerTypes, CreatePlayer } from '../play/player.ts';
import { bestBy } from '../ranking.ts';
import { strengthOf, suitOf, type Card } from './card.ts';
import type { TrickView } from './player.ts';
import { beats, winningPlay } from './trick.ts';

/** Sees only the cards on the table: it leads its highest card, and beats the best so far if it can. */
export function createBeginner(): { choose(view: TrickView): Card } {
  return {
    choose({ legal, trick, trump }) {
      const worth = (card: Card): number => strengthOf(card) + (suitOf(card) === trump ? 13 : 0);
      if (trick.length === 0) return bestBy(legal, strengthOf);
      const best = winningPlay(trick, trump).card;
      const winners = legal.filter((card) => beats(card, best, trump));
      return bestBy(winners.length > 0 ? winners : legal, (card) => -worth(card));
    },
  };
}

/** Plays as `early` does until its hand is down to a number of cards, and then as `late` does. */
export function sharperAtTheEnd<T extends PlayerTypes & { view: TrickView }>(
  cardCount: number,
  early: CreatePlayer<T>,
  late: CreatePlayer<T>,
): CreatePlayer<T> {
  return (place): Player<T> => {
    const [first, second] = [early(place), late(place)];
    return {
      observe(event) {
        first.observe?.(event);
        second.observe?.(event);
      },
      choose: (view, random) =>
        (view.hand.length > cardCount ? first : second).choose(view, random),
    };
  };
}
