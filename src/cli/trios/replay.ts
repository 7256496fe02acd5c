import { flippedCells } from '../../engine/trios/battle.ts';
import { threeTrios } from '../../engine/trios/game.ts';
import { lastMove, placeCard, winnerOf } from '../../engine/trios/rules.ts';
import { COLOURS } from '../../engine/trios/seat.ts';
import { describeMove } from '../../engine/trios/words.ts';
import { capitalised, printable, printableLines } from '../../engine/words.ts';
import { openRecord } from '../files.ts';
import { Terminal } from '../terminal.ts';
import { drawBoard, plainTiles } from './board.ts';
import { cardLine, standing } from './narrator.ts';

/** Works a record's flips and scores out from its moves, and prints them. */
export async function replayTrios(file: string, isJson: boolean): Promise<void> {
  const { state: end, stopped } = await openRecord([threeTrios], file);
  let state = threeTrios.rewind(end);
  const steps = end.moves.map((move) => {
    state = placeCard(state, move);
    return { move: lastMove(state), flips: state.lastFlips };
  });
  if (isJson) {
    const moves = steps.map(({ flips }) => ({ flips: flippedCells(flips) }));
    console.log(JSON.stringify({ scores: end.scores, winner: winnerOf(end), moves }));
    return;
  }
  const terminal = new Terminal(false);
  const { hands } = threeTrios.rewind(end);
  for (const colour of COLOURS) {
    terminal.say(`${capitalised(colour)} was dealt (north south east west):`);
    terminal.sayInColumns(hands[colour].map(cardLine));
  }
  for (const { move, flips } of steps) if (move) terminal.say(printable(describeMove(move, flips)));
  terminal.say(drawBoard(end.board, plainTiles(end.board, terminal)));
  terminal.say(standing(end));
  if (stopped) terminal.say(`The game stopped: ${printableLines(stopped.reason)}`);
  terminal.close();
}
