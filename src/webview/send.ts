import type { FromArena } from '../protocol/arena.ts';
import type { FromDocument } from '../protocol/document.ts';
import type { FromPuzzle } from '../protocol/puzzle.ts';
import type { FromReplay } from '../protocol/replay.ts';
import type { FromTable } from '../protocol/table.ts';
import type { FromTournament } from '../protocol/tournament.ts';
import { vscode } from './vscode.ts';

/** Posts a message to the extension host. */
export function send(
  message: FromTable | FromPuzzle | FromReplay | FromArena | FromTournament | FromDocument,
): void {
  vscode.postMessage(message);
}
