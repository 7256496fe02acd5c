import { MAX_BOARDS_BYTES } from '../files/access.ts';
import {
  pathMeant,
  readNamedFile,
  type GameFileContext,
  type GameFileKind,
} from '../files/gameFileKind.ts';
import { errorAt, type Given } from '../files/keys.ts';
import type { Reading } from '../files/problem.ts';
import { completeSettings, keysOfSettings, settingsInKeys } from '../files/settings.ts';
import type { GameDefinition } from '../play/definition.ts';
import { sorted, type Card } from '../tricks/card.ts';
import { firstHandsOf } from '../tricks/game.ts';
import type { Adviser, TrickHint } from '../tricks/hints.ts';
import { advisedBy, type TrickDecision } from '../tricks/review.ts';
import { withPlainSeats } from '../tricks/seating.ts';
import { latestBoardOf, startBoards } from './boards.ts';
import { conventionAt } from './book/conventions.ts';
import { partnershipWhist, type PartnershipTypes } from './game.ts';
import { PARTNERSHIP_HINDSIGHT } from './hindsight.ts';
import { KEEPERS, meaningsIn } from './meanings.ts';
import { readBoards } from './pbn/read.ts';
import { PartnershipKnowledge } from './player.ts';
import { CONVENTIONS, FIRST_BOOK_LEVEL } from './players/conventions.ts';
import { PARTNERSHIP_LEVEL_RATINGS } from './players/npcs.ts';
import { PARTNERSHIP_PUZZLES } from './puzzles.ts';
import { startPartnership, type PartnershipState } from './rules.ts';
import { planFor } from './search/plan.ts';
import { boardsPath, faultInDeal, faultInLength, PARTNERSHIP_SETTINGS } from './settings.ts';

const keys = keysOfSettings(PARTNERSHIP_SETTINGS);

/** How Partnership Whist's files are read. A file must name this game. */
const PARTNERSHIP_FILE: GameFileKind<PartnershipState> = {
  otherNames: ['partnership'],
  keys,
  adviceOnKeys: {
    leader: 'Write dealer instead: the seat after the dealer leads.',
    nbStartCards: 'Remove it: every hand has 13 cards here. For a short game, write deals=1.',
    enforceRules: 'Remove it: everyone must follow suit here.',
  },
  withOwnKeys: (written) => withPlainSeats(keys, written),
  dealsFile: { extension: '.pbn', key: 'boards', maxBytes: MAX_BOARDS_BYTES },
  deal,
};

async function deal(
  given: Given,
  { files, freshSeed }: GameFileContext,
): Promise<Reading<PartnershipState>> {
  const written = settingsInKeys(PARTNERSHIP_SETTINGS, given, freshSeed);
  const entry = given.boards;
  const faults = {
    deal: faultInDeal({ ...written, boards: entry && 1 }),
    deals: faultInLength(written),
  };
  const problems = Object.entries(faults).flatMap(([key, fault]) =>
    fault === undefined ? [] : errorAt(given[key], fault),
  );
  if (!entry)
    return { value: startPartnership(completeSettings(PARTNERSHIP_SETTINGS, written)), problems };

  const name = await pathMeant(entry.value as string, files);
  const file = await files.read(name, MAX_BOARDS_BYTES);
  const boards = readNamedFile({ key: 'boards', kind: boardsPath, entry, name }, file, readBoards);
  const value =
    boards.value && problems.length === 0 ? startBoards(written, boards.value) : undefined;
  return { value, problems: [...problems, ...boards.problems] };
}

/** `expert`, as it gives hints and reviews. */
export const partnershipAdviser: Adviser<PartnershipTypes, PartnershipKnowledge> = {
  game: partnershipWhist,
  newMemory: (place) => new PartnershipKnowledge(place),
  planFor,
  conventionAt(memory) {
    const convention = conventionAt(memory);
    if (!convention) return undefined;
    const { id, cards, exceptions } = convention;
    const asked = cards.filter((card) => !exceptions.includes(card));
    return { allowed: cards, asked, words: CONVENTIONS[id] };
  },
  keepers: KEEPERS,
  meanings: meaningsIn,
};

export const partnershipDefinition = {
  ...advisedBy(partnershipAdviser),
  game: partnershipWhist,
  file: PARTNERSHIP_FILE,
  seatCounts: [4],
  levelRatings: PARTNERSHIP_LEVEL_RATINGS,
  lowestPartnerLevel: FIRST_BOOK_LEVEL,
  dealtCards(state) {
    const latest = latestBoardOf(state);
    return [firstHandsOf(state), ...(latest ? [latest.hands.map(sorted)] : [])];
  },
  hindsight: PARTNERSHIP_HINDSIGHT,
  puzzles: PARTNERSHIP_PUZZLES,
} satisfies GameDefinition<PartnershipTypes, TrickDecision<Card>, TrickHint>;
