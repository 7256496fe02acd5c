import { MAX_FILE_BYTES, refuseUnreadable } from '../files/limits.ts';
import { error, reading, refused, type Problem, type Reading } from '../files/problem.ts';
import { counted, quoted } from '../words.ts';
import { cardCellCount, type Grid } from './board.ts';
import { fieldsOf, isCardLike, isGridSize, meaningfulLines, type Line } from './lines.ts';

/** The most rows, and the most columns, that a grid may have. */
export const MAX_GRID_SIDE = 50;

/** Reads a grid file: the rows and columns, then a line of `C` and `X` for each row. */
export function readGrid(text: string): Reading<Grid> {
  const refusal = refuseUnreadable(text, MAX_FILE_BYTES);
  if (refusal) return refusal;
  const [head, ...lines] = meaningfulLines(text);
  if (!head || !isGridSize(head)) return refused(faultInHead(head), head?.number ?? 1);

  const [rows = 0, columns = 0] = head.text.match(/-?\d+/g)?.map(Number) ?? [];
  if ([rows, columns].some((side) => side < 1 || side > MAX_GRID_SIDE)) {
    return refused(
      `The grid is ${rows}×${columns}. Its rows and columns must each number 1 to ${MAX_GRID_SIDE}.`,
      head.number,
    );
  }

  const grid = lines.slice(0, rows).map(lettersOf);
  const problems = lines.slice(0, rows).flatMap((line) => problemsInRow(line, columns));
  if (lines.length !== rows) {
    const message = `The grid should have ${counted(rows, 'row')}, but has ${lines.length}.`;
    problems.push(error(message, (lines[rows] ?? head).number));
  }
  const fault = problems.length === 0 ? faultInCellCount(grid) : undefined;
  return fault === undefined ? reading(grid, problems) : refused(fault, head.number);
}

/** Why a grid's number of card cells cannot be played, if it cannot. */
export function faultInCellCount(grid: Grid): string | undefined {
  const count = cardCellCount(grid);
  if (count % 2 === 1) return undefined;
  return `The grid has ${counted(count, 'card cell')}, an even number. It must be odd: add or remove a hole.`;
}

function faultInHead(head: Line | undefined): string {
  const expected = 'A grid starts with its rows and columns, such as "3 3".';
  if (!head) return `The file is empty. ${expected}`;
  if (isCardLike(head)) return 'This is a card file, not a grid. Are the two files swapped?';
  return `${expected} This one starts with ${quoted(head.text)}.`;
}

function lettersOf(line: Line): string {
  return fieldsOf(line).join('').toUpperCase();
}

function problemsInRow(line: Line, columns: number): Problem[] {
  const letters = lettersOf(line);
  const stray = /[^CX]/u.exec(letters)?.[0];
  if (stray !== undefined) {
    return [
      error(`${quoted(stray)} is not a cell. Use C for a card cell and X for a hole.`, line.number),
    ];
  }
  if (letters.length === columns) return [];
  return [
    error(
      `This row has ${counted(letters.length, 'cell')}, but the grid has ${counted(columns, 'column')}.`,
      line.number,
    ),
  ];
}
