import type { TriosPageTypes } from '../../protocol/games/trios.ts';
import type { GamePage } from '../gamePage.ts';
import { sayHint, triosNews } from './news.ts';
import { TriosTable } from './Table.tsx';

export const triosPage: GamePage<TriosPageTypes> = {
  Table: TriosTable,
  news: (before, after) => [
    ...triosNews(before?.board, after.board),
    ...(after.advice && !before?.advice ? [sayHint(after.advice)] : []),
  ],
};
