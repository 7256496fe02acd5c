import * as vscode from 'vscode';
import type { Key } from '../../engine/files/keys.ts';
import { gameOfDocument, keysIn, rangesIn } from './gameDocument.ts';

/** A key's meaning, values and default. It holds no text from the file. */
export function documentationOf({ meaning, kind, byDefault }: Key<unknown>): vscode.MarkdownString {
  return new vscode.MarkdownString(
    `${meaning}\n\n**Values:** ${kind.allowed}\n\n**Default:** ${byDefault}`,
  );
}

/** Explains the key of the line under the mouse. */
export function hoverAt(
  document: vscode.TextDocument,
  position: vscode.Position,
): vscode.Hover | undefined {
  const id = gameOfDocument(document);
  const [found, another] = id
    ? keysIn(document, id).filter(({ line }) => line === position.line)
    : [];
  if (!found) return undefined;
  const { key, value } = rangesIn(document, position.line);
  const meaning = another ? 'Seats several players at once.' : found.key.meaning;
  return new vscode.Hover(documentationOf({ ...found.key, meaning }), key.union(value));
}
