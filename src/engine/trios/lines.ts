/** A line of a grid or card file that says something. */
export interface Line {
  readonly text: string;
  /** Counts from 1. */
  readonly number: number;
}

/** A file's lines, without blank ones and comments, which start with `#` or `//`. */
export function meaningfulLines(text: string): Line[] {
  return text
    .split(/\r\n|\r|\n/)
    .map((line, index) => ({
      text: line.replace(/(^|\s)(#|\/\/)[^]*/, '').trim(),
      number: index + 1,
    }))
    .filter((line) => fieldsOf(line).length > 0);
}

/** A line's fields, without the commas, semicolons and quotes that a spreadsheet leaves. */
export function fieldsOf({ text }: Line): string[] {
  return text
    .split(/[\s,;]+/)
    .map((field) => field.replace(/^["“](.*)["”]$/, '$1'))
    .filter((field) => field !== '');
}

/** Whether a line is the "rows columns" that starts a grid file. */
export function isGridSize(line: Line): boolean {
  return /^-?\d+ (?:[x×] )?-?\d+$|^\d+[x×]\d+$/.test(fieldsOf(line).join(' '));
}

/** Whether a line has the shape of a card: a name and four values. */
export function isCardLike(line: Line): boolean {
  return /^\S+( (\d+|a)){4}$/i.test(fieldsOf(line).join(' '));
}
