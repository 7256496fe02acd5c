import type * as vscode from 'vscode';
import type { GameStore } from '../store/store.ts';
import type { Bots } from './bots.ts';
import type { ReplaysHost } from './replays.ts';
import type { StatisticsPanel } from './statistics.ts';
import type { Tables } from './tables.ts';

/** The long-lived parts that commands work with. */
export interface App {
  readonly extensionUri: vscode.Uri;
  readonly store: GameStore;
  readonly bots: Bots;
  readonly tables: Tables;
  readonly replays: ReplaysHost;
  readonly statistics: StatisticsPanel;
}
