import { contentAt, type Board, type Cell } from '../../engine/trios/board.ts';
import { valueText } from '../../engine/trios/card.ts';
import type { Terminal } from '../terminal.ts';

/** A cell as three lines of five characters. */
export type Tile = readonly [top: string, middle: string, bottom: string];

/** Draws any cell of a board. */
export type TileDrawer = (cell: Cell) => Tile;

/** Draws a board's cells. A card shows its four values around its owner's initial. */
export function plainTiles(board: Board, terminal: Terminal): TileDrawer {
  return (cell) => {
    const content = contentAt(board, cell);
    if (content === null) return ['     ', '  ·  ', '     '];
    if (content === 'hole') {
      const shade = terminal.paint('gray', '░░░░░');
      return [shade, shade, shade];
    }
    const { owner, card } = content;
    const paint = (text: string): string =>
      terminal.paint(['whiteBright', owner === 'red' ? 'bgRed' : 'bgBlue'], text);
    return [
      paint(`  ${valueText(card.north)}  `),
      paint(`${valueText(card.west)} ${owner.charAt(0).toUpperCase()} ${valueText(card.east)}`),
      paint(`  ${valueText(card.south)}  `),
    ];
  };
}

/** Lays a board's tiles out in a frame, with the numbers of the rows and columns. */
export function drawBoard(board: Board, drawTile: TileDrawer): string {
  const columns = [...(board[0] ?? []).keys()];
  const rule = (left: string, middle: string, right: string): string =>
    `   ${left}${columns.map(() => '─────').join(middle)}${right}`;
  const rows = board.map((_, row) => {
    const tiles = columns.map((column) => drawTile([row, column]));
    const labels = ['', String(row), ''];
    return labels
      .map((label, line) => `${label.padStart(2)} │${tiles.map((tile) => tile[line]).join('│')}│`)
      .join('\n');
  });
  return [
    ` ${columns.map((column) => String(column).padStart(6)).join('')}`,
    rule('┌', '┬', '┐'),
    rows.join(`\n${rule('├', '┼', '┤')}\n`),
    rule('└', '┴', '┘'),
  ].join('\n');
}
