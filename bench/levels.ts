import { reportLadder } from './ladder.ts';

// The games that Home starts. No level was tuned on these seeds. The upper levels search, so they
// get fewer games.
for (const ladder of [
  { id: 'whist', command: 'whist', file: 'expert.properties', games: [2000, 2000, 2000, 800] },
  {
    id: 'three-trios',
    command: 'three-trios',
    file: 'trios.properties',
    games: [1000, 1000, 1000, 400],
  },
  {
    id: 'partnership-whist',
    command: 'whist',
    file: 'partnership.properties',
    games: [2000, 2000, 600, 500],
  },
  {
    id: 'german-whist',
    command: 'whist',
    file: 'german.properties',
    games: [2000, 2000, 600, 240],
  },
  { id: 'oh-hell', command: 'whist', file: 'oh-hell.properties', games: [2000, 2000, 2000, 400] },
])
  reportLadder(ladder);
