import type { DocumentPage } from '../protocol/document.ts';
import type { Loss } from '../store/savedGame.ts';

/** What a page shows in place of a game that its window no longer has. */
export const LOSS_PAGES: Readonly<Record<Loss, DocumentPage>> = {
  taken: {
    title: 'Another window has this game',
    paragraphs: [
      'A game is played in one window at a time. Take it back to see it here, with any moves that have been made there.',
    ],
    tables: [],
    action: 'Take it back',
  },
  deleted: {
    title: 'This game has been deleted',
    paragraphs: [
      'Its save is gone. You can still play on from the last move shown here, as a new game.',
    ],
    tables: [],
    action: 'Play on',
  },
};
