import { randomBytes } from 'node:crypto';

// A save's id is START-GAME-OWNER: when the game began, then two random tags. Taking a game up again
// changes the owner, so a window that still has it open goes on in a file of its own.

const tag = (): string => randomBytes(4).toString('hex');
let lastStart = 0;

/** The id of a game that starts now. Later games have ids that sort later. */
export function newSaveId(): string {
  lastStart = Math.max(Date.now(), lastStart + 1);
  return `${lastStart}-${tag()}-${tag()}`;
}

/** Whether text is an id, and so safe as a file's name. */
export function isSaveId(text: string): boolean {
  return /^\d{1,15}-[\da-f]+-[\da-f]+$/.test(text);
}

/** The part of an id that stays the same whoever owns the game. */
export function gamePartOf(id: string): string {
  return id.slice(0, id.lastIndexOf('-'));
}

/** The id of the same game with a new owner. */
export function withNewOwner(id: string): string {
  return `${gamePartOf(id)}-${tag()}`;
}

/** When a game began. */
export function startOf(id: string): Date {
  return new Date(parseInt(id));
}
