import { counted } from '../words.ts';
import type { DealScore } from './scoring.ts';

/** What a deal scored, in sentences. `sides` are the names of the two pairs. */
export function describeScore(
  { tricks, points, honours, gameWinner }: DealScore,
  sides: readonly [string, string],
): string {
  const taker = tricks[0] > tricks[1] ? 0 : 1;
  const holder = honours[0] > 0 ? 0 : 1;
  return [
    `${sides[taker]} take ${tricks[taker]} tricks and score ${counted(points[taker] - honours[taker], 'point')}.`,
    ...(honours[holder] > 0 ? [`${sides[holder]} score ${honours[holder]} for honours.`] : []),
    ...(gameWinner === null ? [] : [`${sides[gameWinner]} win the game.`]),
  ].join(' ');
}
