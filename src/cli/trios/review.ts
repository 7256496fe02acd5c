import { InvalidArgumentError } from 'commander';
import { threeTrios } from '../../engine/trios/game.ts';
import type { TriosDecision } from '../../engine/trios/review.ts';
import type { TriosState } from '../../engine/trios/rules.ts';
import { COLOURS, type Colour } from '../../engine/trios/seat.ts';
import { longMove } from '../../engine/trios/words.ts';
import { capitalised, counted, either, percent, printable } from '../../engine/words.ts';
import { openRecord } from '../files.ts';
import { reviewInTerminal } from '../review.ts';
import type { Terminal } from '../terminal.ts';
import { drawBoard, plainTiles } from './board.ts';
import { cardLine } from './narrator.ts';

/** Reads a flag's value as a colour. */
export function colourIn(text: string): Colour {
  const colour = COLOURS.find((each) => each === text.trim().toLowerCase());
  if (!colour) throw new InvalidArgumentError(`It must be ${either(COLOURS)}.`);
  return colour;
}

/** Reviews one player of a record. */
export async function reviewTrios(file: string, colour: Colour, isJson: boolean): Promise<void> {
  const words = { who: capitalised(colour), mistake, position };
  await reviewInTerminal(await openRecord([threeTrios], file), colour, words, isJson);
}

function mistake({ move, played, best, loss, chanceLoss, exact }: TriosDecision): string {
  const points = `${exact ? '' : 'about '}${counted(loss, 'point')}`;
  const share = percent(chanceLoss);
  const cost = share === '0%' ? points : `${points} and ${share} in winning chances`;
  return printable(
    `Move ${move + 1}: ${longMove(played)} cost ${cost}. ${longMove(best)} was better.`,
  );
}

function position({ board, hands }: TriosState, terminal: Terminal): string[] {
  return [
    ...drawBoard(board, plainTiles(board, terminal)).split('\n'),
    ...COLOURS.map(
      (colour) =>
        `${capitalised(colour)} held (north south east west): ${hands[colour].map(cardLine).join(', ')}`,
    ),
  ];
}
