import { anyCard } from '../../tricks/search/anyCard.ts';
import { Dice } from '../../tricks/search/dice.ts';
import type { CardCode } from '../../tricks/search/holding.ts';
import { bookCard } from '../book/book.ts';
import { BookPosition } from '../book/position.ts';
import type { Guess } from './guesses.ts';

// Scratch space, which each playout sets up afresh.
const position = new BookPosition();
const dice = new Dice(1);

/** The tricks that a card brings the side to play from here, if a guess is right and all play on by the book. */
export function playOut(
  now: BookPosition,
  { hands, aimless, luck }: Guess,
  card: CardCode,
): number {
  position.copy(now).hands.set(hands);
  dice.rewind(luck);
  position.play(card);
  while (position.tricksLeft > 0) {
    const isAimless = (aimless >> position.toPlay) & 1;
    position.play(isAimless ? anyCard(position, position.following(), dice) : bookCard(position));
  }
  const firstSide = position.firstSideTricks - now.firstSideTricks;
  return now.toPlay & 1 ? now.tricksLeft - firstSide : firstSide;
}
