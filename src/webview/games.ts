import type { Board } from '../protocol/board.ts';
import type { GamePage } from './gamePage.ts';
import { triosPage } from './trios/page.ts';
import { whistPage } from './whist/page.tsx';
import { partnershipPage } from './partnership/page.tsx';

const PAGES = {
  whist: whistPage,
  'partnership-whist': partnershipPage,
  'three-trios': triosPage,
} as unknown as Readonly<Record<string, GamePage>>;

/** How to draw the game of a board. */
export function pageFor({ game }: Board): GamePage {
  return PAGES[game] as GamePage;
}
