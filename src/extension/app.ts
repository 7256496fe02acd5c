import type * as vscode from 'vscode';
import type { GameStore } from '../store/store.ts';
import type { Bots } from './bots.ts';
import type { OpenPages } from './openPages.ts';
import type { Tables } from './tables.ts';

/** The long-lived parts that commands work with. */
export interface App {
  readonly extensionUri: vscode.Uri;
  readonly store: GameStore;
  readonly bots: Bots;
  readonly openPages: OpenPages;
  readonly tables: Tables;
}
