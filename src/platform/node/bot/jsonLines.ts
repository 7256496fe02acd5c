import type { PlayerCall } from '../../../engine/play/player.ts';

// The protocol that programs speak: one JSON object a line, each way.

const PROTOCOL = 1;

/** The lines that tell a program of a call. */
export function linesOfCall(game: string, { place, events, turn }: PlayerCall): string {
  const messages = [
    ...(place ? [{ type: 'start', protocol: PROTOCOL, game, ...place }] : []),
    ...events,
    // The seed has 31 bits, so that it fits any language's int.
    ...(turn ? [{ type: 'choose', view: turn.view, seed: turn.randomKey >>> 1 }] : []),
  ];
  return messages.map((message) => `${JSON.stringify(message)}\n`).join('');
}

/** The answer in a line that a program printed, if it is one. */
export function answerIn(line: string): { move: unknown } | undefined {
  // Trimming also drops the byte order mark with which .NET starts.
  const text = line.trim();
  if (!text.startsWith('{')) return undefined;
  try {
    const message = JSON.parse(text) as object;
    return 'move' in message ? message : undefined;
  } catch {
    return undefined;
  }
}
