import type { CardCode } from '../../tricks/search/holding.ts';
import { follow } from './following.ts';
import { lead } from './leading.ts';
import type { BookPosition } from './position.ts';
import { ruffOrDiscard } from './void.ts';

/** The card that the conventions give the seat to play. They look at no hand but its own. */
export function bookCard(position: BookPosition): CardCode {
  if (position.trickSize === 0) return lead(position);
  return position.following() === 0 ? ruffOrDiscard(position) : follow(position);
}
