import type { Game } from '../play/game.ts';
import { capitalised } from '../words.ts';
import { flippedCells } from './battle.ts';
import { freeCells } from './board.ts';
import type { TriosEvent, TriosPlayerTypes, TriosView } from './player.ts';
import { TRIOS_NPCS } from './players/npcs.ts';
import { TRIOS_RECORDS, type TriosRecordFields } from './record.ts';
import { lastMove, startTrios, TRIOS_MOVES, winnerOf, type TriosState } from './rules.ts';
import { byColour, COLOURS } from './seat.ts';

/** The types that make up Three Trios. */
export interface TriosTypes extends TriosPlayerTypes {
  state: TriosState;
  record: TriosRecordFields;
}

/** Three Trios: two players fill a grid with cards and flip each other's. */
export const threeTrios: Game<TriosTypes> & { readonly id: 'three-trios' } = {
  id: 'three-trios',
  title: 'Three Trios',
  npcs: TRIOS_NPCS,
  ...TRIOS_MOVES,
  seats: () => COLOURS,
  occupant: ({ settings }, seat) => ({ name: capitalised(seat), type: settings[seat] }),
  winner: winnerOf,
  moves: (state) => state.moves,
  rewind: (state) => startTrios(state, state.dealt),
  rules: (state) => [...state.settings.rules],
  view: viewOf,
  events: eventsOf,
  setup: {
    hasOpenHands: true,
    describe: ({ grid, settings }) =>
      [`${grid.length}×${grid[0]?.length ?? 0}`, ...settings.rules].join(', '),
    isVariant: ({ settings }) => settings.rules.length > 0,
    fixesCards: ({ settings }) => !settings.shuffle,
    startsAssisted: ({ settings }) =>
      COLOURS.some((colour) => settings[colour] === 'human' && settings[`${colour}Hints`]),
    redeal: (state, seed) => startTrios({ ...state, settings: { ...state.settings, seed } }),
    withoutPaths(state) {
      const [grid, cards] = [state.settings.grid, state.settings.cards].map((path) =>
        path.replace(/.*[\\/]/, ''),
      ) as [string, string];
      return { ...state, settings: { ...state.settings, grid, cards } };
    },
    reseat: (state, [red = state.settings.red, blue = state.settings.blue]) => ({
      ...state,
      settings: { ...state.settings, red, blue },
    }),
  },
  records: TRIOS_RECORDS,
  points: { heading: 'Mean score', perDeal: ({ scores }) => scores.red + scores.blue },
};

// Built from copies, so that nothing a player changes is seen by anyone else.

/** What a player can see: all but the seed and the rest of the deck. */
export function viewOf({ board, hands }: TriosState): TriosView {
  return {
    board: board.map((row) =>
      row.map((content) =>
        content === null || content === 'hole'
          ? content
          : { owner: content.owner, card: { ...content.card } },
      ),
    ),
    hands: byColour((colour) => hands[colour].map((card) => ({ ...card }))),
    free: freeCells(board),
  };
}

/** What a player hears of the move that led to a state. */
function eventsOf(state: TriosState): TriosEvent[] {
  const events: TriosEvent[] = [];
  const move = lastMove(state);
  if (move) events.push({ type: 'play', ...move, flips: flippedCells(state.lastFlips) });
  const winner = winnerOf(state);
  if (winner !== null) events.push({ type: 'end', winner, scores: { ...state.scores } });
  return events;
}
