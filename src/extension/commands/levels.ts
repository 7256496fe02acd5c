import { definitionOf } from '../../engine/games.ts';
import { ratingIn } from '../../store/ratings.ts';
import { countedGames } from '../../store/statistics.ts';
import type { GameStore } from '../../store/store.ts';
import type { Dealer } from '../files/dealer.ts';
import type { Member } from '../games/family.ts';
import { pickMember } from '../games/index.ts';
import { pick } from '../window/dialogs.ts';

type Saves = Pick<GameStore, 'list'>;

/** "Play at My Level…": a game on fresh cards against the level that suits the user, unless one is given. */
export async function playAtMyLevel(
  store: Saves,
  dealer: Dealer,
  game?: string,
  level?: number,
): Promise<void> {
  const member = await pickMember('Play at My Level', game);
  if (member) await dealer.playLevel(member, level ?? (await suitedLevel(store, member)));
}

/** "Play a Level…". */
export async function playLevel(store: Saves, dealer: Dealer, game?: string): Promise<void> {
  const member = await pickMember('Play a Level', game);
  if (!member) return;
  const suited = await suitedLevel(store, member);
  const definition = definitionOf(member.id);
  const items = definition.levelRatings.map((rating, place) => ({
    level: place + 1,
    label: `Level ${place + 1}`,
    description: `rated ${rating}${place + 1 === suited ? ', suits you' : ''}`,
  }));
  const picked = await pick(definition.game.title, 'Which level?', items);
  if (picked) await dealer.playLevel(member, picked.level);
}

async function suitedLevel(store: Saves, { id }: Member): Promise<number> {
  return ratingIn(id, countedGames(await store.list())).level;
}
