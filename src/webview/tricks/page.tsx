import type { TrickBoard, TrickPageTypes } from '../../protocol/games/tricks.ts';
import type { GamePage } from '../gamePage.ts';
import type { TrickLook } from './look.ts';
import { trickNews } from './news.ts';
import { TrickTable } from './Table.tsx';

/** The page of a trick game. */
export function trickPage<Board extends TrickBoard>(
  look: TrickLook<Board>,
): GamePage<TrickPageTypes<Board>> {
  return {
    Table: (props) => <TrickTable {...props} look={look} />,
    news: (before, after) => trickNews(look, before, after),
  };
}
