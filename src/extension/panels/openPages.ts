import type * as vscode from 'vscode';
import { gameIdOf } from '../../store/ids.ts';

const KEY = 'openPages';
/** A panel that is closed while VS Code still holds it unrestored is never forgotten, so old notes go. */
const MOST_KEPT = 100;

/** What one of this window's panels shows. */
export interface PageNote {
  readonly gameId: string;
  readonly pageNumber: number;
  readonly title: string;
}

/** The window's notes of its panels. They outlive the extension host, whose successor sees only titles. */
export class OpenPages {
  readonly #memento: vscode.Memento;

  constructor(memento: vscode.Memento) {
    this.#memento = memento;
  }

  /** The notes, the latest first. */
  get notes(): readonly PageNote[] {
    return this.#memento.get<PageNote[]>(KEY, []);
  }

  /** Replaces the notes of a game. */
  replace(gameId: string, notes: readonly PageNote[]): void {
    const others = this.notes.filter((note) => gameIdOf(note.gameId) !== gameIdOf(gameId));
    void this.#memento.update(KEY, [...notes, ...others].slice(0, MOST_KEPT));
  }
}
