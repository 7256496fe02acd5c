import { SHARED_KEYS, type Key, type KeyTable } from '../files/keys.ts';
import {
  anyText,
  bare,
  oneOf,
  playerType,
  wholeNumber,
  yesOrNo,
  type ValueKind,
} from '../files/values.ts';
import { SUIT_NAMES, SUIT_SYMBOLS, SUITS, type Suit } from './card.ts';
import { parsePbn, plainPbn } from './pbn.ts';
import { WHIST_NPCS } from './players/index.ts';
import { COMPASS, SEATS, type Seat } from './seat.ts';
import {
  DEFAULT_PLAYERS,
  DEFAULT_WINNING_SCORE,
  MAX_START_CARDS,
  MAX_WINNING_SCORE,
} from './settings.ts';

const PLACES = ['at the bottom', 'on the left', 'at the top', 'on the right'] as const;

const suitOrRandom = oneOf<Suit | 'random'>(
  { ...Object.fromEntries(SUITS.map((suit) => [SUIT_NAMES[suit], suit])), random: 'random' },
  Object.fromEntries(
    SUITS.flatMap((suit) => {
      const symbol = SUIT_SYMBOLS[suit];
      const spellings = [suit, SUIT_NAMES[suit].slice(0, -1), symbol, `${symbol}\ufe0f`];
      return spellings.map((spelling) => [spelling, suit]);
    }),
  ),
);

const compassPoint = oneOf<Seat>(
  Object.fromEntries(SEATS.map((seat) => [COMPASS[seat], seat])),
  Object.fromEntries(SEATS.map((seat) => [COMPASS[seat].charAt(0), seat])),
);

/** A kind of value that takes a seat's number, made to take its compass point too. */
export function orCompassPoint<Value>(kind: ValueKind<Value>): ValueKind<Value | Seat> {
  return {
    ...kind,
    allowed: `${kind.allowed}, or a compass point: S, W, N or E`,
    parse: (text) => kind.parse(text) ?? compassPoint.parse(text),
  };
}

const pbnDeal: ValueKind<string> = {
  allowed: 'four hands in PBN notation, such as N:AK.2.. Q.K3.. 3..A2. ...AKQ',
  words: [],
  parse(text) {
    const pbn = plainPbn(bare(text));
    return 'hands' in parsePbn(pbn) ? pbn : undefined;
  },
  explain(text) {
    const result = parsePbn(bare(text));
    return 'fault' in result ? result.fault : undefined;
  },
};

const playerKey = (seat: Seat): Key<string> => ({
  meaning: `Who plays seat ${seat}, ${PLACES[seat]}.`,
  kind: playerType(Object.keys(WHIST_NPCS)),
  byDefault: DEFAULT_PLAYERS[seat],
});

const nameKey = (seat: Seat): Key<string> => ({
  meaning: `The name shown at seat ${seat}.`,
  kind: anyText,
  byDefault: 'from the type',
});

/** The keys of a Whist file. */
export const WHIST_KEYS = {
  ...SHARED_KEYS,
  player0: playerKey(0),
  player1: playerKey(1),
  player2: playerKey(2),
  player3: playerKey(3),
  name0: nameKey(0),
  name1: nameKey(1),
  name2: nameKey(2),
  name3: nameKey(3),
  nbStartCards: {
    meaning: 'The cards dealt to each player.',
    kind: wholeNumber(1, MAX_START_CARDS),
    byDefault: String(MAX_START_CARDS),
  },
  winningScore: {
    meaning: 'The tricks that win the game.',
    kind: wholeNumber(1, MAX_WINNING_SCORE),
    byDefault: String(DEFAULT_WINNING_SCORE),
  },
  enforceRules: {
    meaning: 'Whether the game stops when an NPC fails to follow suit.',
    kind: yesOrNo,
    byDefault: 'false',
  },
  showHands: {
    meaning: "Whether the NPCs' cards are shown to the person watching.",
    kind: yesOrNo,
    byDefault: 'true with no human, else false',
  },
  trump: { meaning: 'The trump suit of every deal.', kind: suitOrRandom, byDefault: 'random' },
  leader: {
    meaning: 'The seat that leads to the first trick of every deal.',
    kind: orCompassPoint(oneOf<Seat | 'random'>({ 0: 0, 1: 1, 2: 2, 3: 3, random: 'random' })),
    byDefault: 'random',
  },
  deal: {
    meaning: "The first deal's hands. South is seat 0.",
    kind: pbnDeal,
    byDefault: 'shuffled',
  },
} satisfies KeyTable;
