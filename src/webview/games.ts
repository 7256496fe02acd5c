import type { GameId } from '../engine/games.ts';
import type { ShownTable } from '../protocol/snapshot.ts';
import type { GamePage } from './gamePage.ts';
import { germanPage } from './german/page.tsx';
import { ohHellPage } from './ohHell/page.tsx';
import { partnershipPage } from './partnership/page.tsx';
import { triosPage } from './trios/Table.tsx';
import { whistPage } from './whist/page.tsx';

const PAGES: Record<GameId, GamePage> = {
  whist: whistPage,
  'partnership-whist': partnershipPage,
  'oh-hell': ohHellPage,
  'german-whist': germanPage,
  'three-trios': triosPage,
};

/** How to draw the game of a board. */
export function pageFor({ game }: ShownTable): GamePage {
  return PAGES[game as GameId];
}
