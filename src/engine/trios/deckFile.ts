import { MAX_FILE_BYTES, refuseUnreadable } from '../files/limits.ts';
import { error, reading, refused, type Problem, type Reading } from '../files/problem.ts';
import { counted, quoted } from '../words.ts';
import { ACE, SIDES, type TriosCard } from './card.ts';
import { fieldsOf, isGridSize, meaningfulLines, type Line } from './lines.ts';

const MAX_DECK_SIZE = 10_000;

/** Reads a card file, which must hold at least `needed` cards: one a line, as `Fox 5 4 3 A`. */
export function readDeck(text: string, needed: number): Reading<TriosCard[]> {
  const refusal = refuseUnreadable(text, MAX_FILE_BYTES);
  if (refusal) return refusal;
  const lines = meaningfulLines(text).filter((line) => !isColumnHeading(line));
  if (lines[0] && isGridSize(lines[0])) {
    return refused('This is a grid, not a card file. Are the two files swapped?', lines[0].number);
  }
  if (lines.length > MAX_DECK_SIZE) {
    return refused(
      `The deck is too large. The limit is ${counted(MAX_DECK_SIZE, 'card')}.`,
      lines[MAX_DECK_SIZE]?.number,
    );
  }

  const deck: TriosCard[] = [];
  const problems: Problem[] = [];
  const lineOfName = new Map<string, number>();
  for (const line of lines) {
    const card = readCard(line);
    if (typeof card === 'string') {
      problems.push(error(card, line.number));
    } else if (lineOfName.has(card.name.normalize())) {
      const message = `The name ${quoted(card.name)} is already used on line ${lineOfName.get(card.name.normalize()) ?? 0}. Each card needs its own.`;
      problems.push(error(message, line.number));
    } else {
      lineOfName.set(card.name.normalize(), line.number);
      deck.push(card);
    }
  }
  if (lines.length < needed) {
    const message = `The deck has ${counted(lines.length, 'card')}, but the grid needs ${needed}: one more than its card cells.`;
    problems.push(error(message, lines.at(-1)?.number ?? 1));
  }
  return reading(deck, problems);
}

function isColumnHeading(line: Line): boolean {
  return /^name n(orth)? s(outh)? e(ast)? w(est)?$/i.test(fieldsOf(line).join(' '));
}

/** The card on a line, or what is wrong with it. */
function readCard(line: Line): TriosCard | string {
  const [name = '', ...written] = fieldsOf(line);
  if (written.length !== SIDES.length) {
    const count = counted(written.length + 1, 'field');
    return `This line has ${count}. A card has five: a name with no blanks, then north, south, east and west.`;
  }
  if (name.includes('\ufffd'))
    return 'The name has a character that is not UTF-8. Save the file as UTF-8.';
  const values = written.map((text) =>
    /^a$/i.test(text) ? ACE : /^0?[1-9]$|^10$/.test(text) ? Number(text) : 0,
  );
  const bad = values.indexOf(0);
  if (bad >= 0) {
    return `The ${SIDES[bad] ?? ''} value of ${quoted(name)} cannot be ${quoted(written[bad] ?? '')}. It must be 1 to 9, or A.`;
  }
  const [north = 0, south = 0, east = 0, west = 0] = values;
  return { name, north, south, east, west };
}
