import type { Command } from 'commander';
import type { GameId } from '../../engine/games.ts';
import type { Game } from '../../engine/play/game.ts';
import type { TrickTypes } from '../../engine/tricks/game.ts';
import { whist, type WhistTypes } from '../../engine/whist/game.ts';
import { counted } from '../../engine/words.ts';
import type { Games } from '../files.ts';
import { germanWording } from './german.ts';
import { ohHellWording } from './ohHell.ts';
import { partnershipWording } from './partnership.ts';
import { outcomeOf, scoresOf, type Wording } from './wording.ts';

const whistWording: Wording<WhistTypes> = {
  game: whist,
  heading: ({ settings }) => `Whist to ${counted(settings.winningScore, 'point')}`,
  standing: scoresOf,
  outcome: outcomeOf,
};

/** The compiler asks for the words of each game that is not another command's. */
const WORDINGS: Record<Exclude<GameId, 'three-trios'>, Wording> = {
  whist: whistWording,
  'partnership-whist': partnershipWording,
  'german-whist': germanWording,
  'oh-hell': ohHellWording,
};

/** The games of the `whist` command. Plain Whist is meant where a file does not tell. */
export const TRICK_GAMES: Games<TrickTypes> = [
  whistWording.game,
  ...Object.values(WORDINGS).flatMap((wording) => (wording === whistWording ? [] : wording.game)),
];

/** Adds the commands that only some of the games have. */
export function addOwnCommands(program: Command): void {
  for (const wording of Object.values(WORDINGS)) wording.addCommands?.(program);
}

export function wordingOf(game: Game<TrickTypes>): Wording {
  return WORDINGS[game.id as keyof typeof WORDINGS];
}
