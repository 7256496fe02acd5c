import { Presets, SingleBar } from 'cli-progress';
import { printable } from '../engine/words.ts';

/** A bar that shows on a terminal only, and goes when it is stopped. */
export function progressBar(format: string): SingleBar {
  return new SingleBar(
    { format, clearOnComplete: true, gracefulExit: false, linewrap: true },
    Presets.shades_classic,
  );
}

/** A line, a table whose rows start with a name, and some sentences. */
export function layOut(
  summary: string,
  rows: readonly string[][],
  sentences: readonly string[],
): string {
  const table = rows.map((cells) => cells.map(printable));
  const widthOf = (column: number): number =>
    Math.max(...table.map((cells) => cells[column]?.length ?? 0));
  const widths = table[0]?.map((_, column) => widthOf(column)) ?? [];
  const lines = table.map((cells) =>
    cells
      .map((cell, column) =>
        column === 0 ? cell.padEnd(widths[0] ?? 0) : cell.padStart(widths[column] ?? 0),
      )
      .join('  '),
  );
  return [printable(summary), '', ...lines, '', ...sentences.map(printable)].join('\n');
}
