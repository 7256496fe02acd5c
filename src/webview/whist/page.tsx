import type { TrickPageTypes } from '../../protocol/games/tricks.ts';
import type { GamePage } from '../gamePage.ts';
import { trickNews } from '../tricks/news.ts';
import { TrickTable } from '../tricks/Table.tsx';
import { WHIST_GUIDE } from './guide.ts';

export const whistPage: GamePage<TrickPageTypes> = {
  Table: (props) => <TrickTable {...props} guide={WHIST_GUIDE} />,
  news: trickNews,
};
