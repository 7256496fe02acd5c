import { breaksOf } from './table.js';

const RULES = 'engine/whist/rules.test.ts';
const PLAYERS = 'engine/whist/players.test.ts';
const TABLE = 'table/whist.test.ts';

const MUST_FOLLOW = "enforceRules || players[state.toPlay] === 'human'";
const PLAY_EVENT = "type: 'play', seat: play.seat,";

/** A deliberate break of each rule of Whist. */
export const WHIST_BREAKS = [
  ...breaksOf('engine/whist/card.ts', RULES, {
    'Aces rank above kings': [
      '12 - ((PLACE_IN_PACK.get(card) as number) % 13)',
      '(13 - ((PLACE_IN_PACK.get(card) as number) % 13)) % 13',
    ],
    'The suits of a hand run spades, hearts, diamonds, clubs': [
      "['S', 'H', 'D', 'C']",
      "['S', 'H', 'C', 'D']",
    ],
    'Each suit of a hand runs down from the ace': [
      'places.sort()',
      'places.sort((a, b) => Math.floor(a / 13) - Math.floor(b / 13) || b - a)',
    ],
  }),
  ...breaksOf('engine/whist/deal.ts', RULES, {
    'There are 52 different cards': ['shuffled(PACK,', "shuffled(PACK.with(-1, '3C'),"],
    'A hand starts with nbStartCards cards': [
      'settings.nbStartCards',
      'Math.max(2, settings.nbStartCards)',
    ],
    'Each deal has a shuffle of its own': [
      'shuffled(PACK, random)',
      'shuffled(PACK, seededStream(settings.seed))',
    ],
    'Each deal draws its own trump': [
      'pick(SUITS, random)',
      'pick(SUITS, seededStream(settings.seed))',
    ],
    'Each deal draws its own leader': [
      'pick(SEATS, random)',
      'pick(SEATS, seededStream(settings.seed))',
    ],
    'A shuffled hand is put in order': ['sorted(pack.slice(', '(pack.slice('],
  }),
  ...breaksOf('engine/whist/trick.ts', RULES, {
    'Any card may be led': ['ofSuit(hand, led) : []', 'ofSuit(hand, led) : hand.slice(0, 1)'],
    'A player who can follow suit must': ['following.length > 0', 'following.length > 1'],
    'A player who cannot follow suit has a free choice': [
      ': [...hand]',
      ': hand.slice(led ? -1 : 0)',
    ],
    'A trump beats every other suit': ['suitOf(card) === trump', 'false'],
    'The higher of two trumps wins': [
      '? strengthOf(card)',
      '? suitOf(card) !== trump && strengthOf(card)',
    ],
    'The higher of two cards in the suit led wins': ['> strengthOf(best)', '< strengthOf(best)'],
    'A discard never wins': [
      'suitOf(card) === trump',
      'suitOf(card) === trump || strengthOf(card) > strengthOf(best)',
    ],
  }),
  ...breaksOf('engine/whist/rules.ts', RULES, {
    'The first lead of a deal falls to the seat that was drawn': [
      'toPlay: leader',
      'toPlay: pastDeals.length > 0 ? 0 : leader',
    ],
    'Play goes clockwise': ['seatAfter(seat)', 'seatAfter(seat, 3)'],
    'A trick is worth one point': ['Number(each === taker)', '2 * Number(each === taker)'],
    'Nobody has a partner': ['Number(each === taker)', 'Number(each % 2 === taker % 2)'],
    'Whoever takes a trick leads to the next': ['toPlay = taker;', ''],
    'Reaching winningScore is enough': ['>= settings.winningScore', '> settings.winningScore'],
    'A win does not wait for the end of the deal': [
      '>= settings.winningScore',
      '>= settings.winningScore && hands[taker].length === 0',
    ],
    'Empty hands are dealt new cards': [
      'dealOfNumber(settings, number)',
      'dealOfNumber(settings, 0)',
    ],
    'Scores survive a new deal': [
      '[...pastDeals, deal], scores',
      '[...pastDeals, deal], scores: pastDeals.length > 0 ? scores : [0, 0, 0, 0]',
    ],
    'A human follows suit without enforceRules': [MUST_FOLLOW, 'enforceRules'],
    'A human follows suit under enforceRules': [
      MUST_FOLLOW,
      "enforceRules !== (players[state.toPlay] === 'human')",
    ],
    "Without enforceRules, an NPC's renege stands": [MUST_FOLLOW, 'true'],
    "Without enforceRules, a bot's renege stands": [
      MUST_FOLLOW,
      `${MUST_FOLLOW} || players[state.toPlay].endsWith('.mjs')`,
    ],
    'A renege with a trump can take the trick': [
      'winningPlay(trick,',
      'winningPlay(trick.filter((play) => legalCards([...hands[play.seat], play.card], trick).includes(play.card)),',
    ],
    "Under enforceRules, an NPC's renege stops the game": [
      MUST_FOLLOW,
      "players[state.toPlay] === 'human'",
    ],
    "Under enforceRules, a bot's renege stops the game": [
      MUST_FOLLOW,
      `(${MUST_FOLLOW}) && !players[state.toPlay].endsWith('.mjs')`,
    ],
    'A stopped game names the card': ['${subject(answer)} cannot be', 'That card cannot be'],
    'Nobody plays a card that they do not hold': [
      '!hand.includes(answer)',
      'mustFollow && !hand.includes(answer)',
    ],
  }),
  ...breaksOf('engine/session.ts', RULES, {
    'Nobody wins a stopped game': [
      '{ state, stopped:',
      '{ state: { ...state, winner: 0 }, stopped:',
    ],
    'A stopped game names the seat': [' (seat ${seat})', ''],
  }),
  ...breaksOf('engine/whist/config.ts', 'engine/whist/config.test.ts', {
    'A random player under enforceRules draws a warning': ['careless !== undefined', 'false'],
  }),
  ...breaksOf('engine/whist/players/random.ts', PLAYERS, {
    'random pays no heed to the suit led': ['view.hand', 'view.legal'],
  }),
  ...breaksOf('engine/whist/players/smart.ts', PLAYERS, {
    'Players pool no notes': [
      'new Knowledge(place)',
      '(globalThis.notes ??= new Knowledge(place))',
    ],
  }),
  ...breaksOf('engine/whist/view.ts', 'engine/whist/hidden.test.ts', {
    "A player sees nobody else's hand": [
      'hand: [...hand],',
      'hand: [...hand], others: structuredClone(state.hands),',
    ],
  }),
  ...breaksOf('engine/whist/view.ts', 'engine/whist/view.test.ts', {
    'A player sees its own hand': ['hand: [...hand]', 'hand: legalCards(hand, state.trick)'],
    'A player sees the trump': ['trump: state.deal.trump', "trump: 'S'"],
    'A player sees the scores': ['    scores: [...state.scores],', 'scores: [0, 0, 0, 0],'],
    'A player hears of every card played': ['if (play)', 'if (play && !trickJustWon(state))'],
    'A player hears who played each card': [PLAY_EVENT, "type: 'play', seat,"],
    'A player cannot tell which cards were left undealt': [
      "type: 'deal',",
      "type: 'deal', inPlay: state.hands.flat().sort(),",
    ],
    'No player is told of a renege': [
      PLAY_EVENT,
      `${PLAY_EVENT} reneged: !legalCards([...state.hands[play.seat], play.card], state.trick).includes(play.card),`,
    ],
    'showHands shows an NPC nothing': [
      'hand: [...hand],',
      'hand: [...hand], ...(state.settings.showHands && state.settings.players.includes("human") && { others: structuredClone(state.hands) }),',
    ],
  }),
  ...breaksOf('table/whist.ts', TABLE, {
    'No page is told of a renege during play': [
      'cardCount: hand.length,',
      'cardCount: hand.length, reneged: state.trick.some((play) => play.seat === seat && !legalCards([...hand, play.card], state.trick).includes(play.card)),',
    ],
    "showHands shows a person the NPCs' cards": ['settings.showHands &&', 'false &&'],
    "Without showHands a person sees no NPC's cards": ['settings.showHands &&', ''],
  }),
  ...breaksOf('engine/whist/pace.ts', TABLE, {
    'A won trick lingers for 600 ms': ['= 600', '= 700'],
  }),
  ...breaksOf('table/table.ts', TABLE, {
    'The table waits while a won trick lingers': ['linger(duration)', 'linger(0)'],
  }),
];
