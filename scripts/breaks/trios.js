import { breaksOf } from './table.js';

const BATTLE = 'engine/trios/battle.test.ts';
const FILES = 'engine/trios/files.test.ts';
const PLAYERS = 'engine/trios/players.test.ts';
const GAME_FILE = 'engine/trios/config.test.ts';

const COMBO_BATTLE = 'rules.beats(card[side], value)';

/** A deliberate break of each rule of Three Trios. */
export const TRIOS_BREAKS = [
  ...breaksOf('engine/trios/gridFile.ts', FILES, {
    'A grid is rectangular': ['letters.length === columns', 'letters.length <= columns'],
    'The card cells are odd in number': ['count % 2 === 1', 'count > 0'],
    'A grid file gives its rows before its columns': [
      '[rows = 0, columns = 0]',
      '[columns = 0, rows = 0]',
    ],
    'A grid file has a line for each row': ['lines.length !== rows', 'false'],
    'A grid is written in C and X alone': ['/[^CX]/u', '/[^CX?]/u'],
  }),
  ...breaksOf('engine/trios/deckFile.ts', FILES, {
    'No two cards share a name': ['lineOfName.has(card.name.normalize())', 'false'],
    'A card has four values': ['written.length !== SIDES.length', 'written.length < 3'],
    'No value is above 10': ['^10$', '^1\\d$'],
    'No value is below 1': ['values.indexOf(0)', 'values.indexOf(-1)'],
    'A stands for 10': ['? ACE :', '? 1 :'],
    'A deck that is too small is refused': ['lines.length < needed', 'lines.length < needed - 1'],
    'A card file lists north, south, east, west': ['south = 0, east = 0', 'east = 0, south = 0'],
  }),
  ...breaksOf('engine/trios/config.ts', GAME_FILE, {
    'A deck needs one card more than the grid has card cells': [
      'cardCellCount(grid.value) + 1',
      'cardCellCount(grid.value)',
    ],
    'Same and Plus exclude each other': ['given.same?.value && given.plus?.value', 'false'],
  }),
  ...breaksOf('engine/trios/rules.ts', BATTLE, {
    'Each hand is half of one more than the card cells': [
      'cardCellCount(grid) + 1',
      'cardCellCount(grid)',
    ],
    'The hands come from a shuffled deck': ['settings.shuffle ?', 'false ?'],
    'Red has the first move': ['moves.length % 2 === 0', 'moves.length % 2 === 1'],
    'A placed card leaves the hand': ['filter((held) => held !== card)', 'slice(1)'],
    "A flipped card takes the mover's colour": ['[{ cell, card }, ...flips]', '[{ cell, card }]'],
    'The placed card stays with the mover': [
      'withCards(state.board, mover, [{ cell, card }, ...flips])',
      'withCards(withCards(state.board, mover, flips), flips.length > 0 || state.moves.length === 0 ? mover : opponentOf(mover), [{ cell, card }])',
    ],
    'Play goes on until the grid is full': [
      'hands.red.length === 0',
      'hands.blue.length === 1 && moves.length > 0',
    ],
    'Cards in hand count towards the score': [
      '=> dealt[colour].length',
      "=> dealt[colour].length - Number(colour === 'blue')",
    ],
    'A flip takes a point from the opponent': [': -flips.length', ': 0'],
    'The player with more cards wins': ['red > blue', 'red < blue'],
    'A level game is drawn': ["if (red === blue) return 'draw';", ''],
  }),
  ...breaksOf('engine/trios/rules.ts', FILES, {
    "A card is played from the mover's own hand": [
      'cardNamed(state.hands[mover],',
      'cardNamed(Object.values(state.hands).flat(),',
    ],
    'No card goes into a hole': ['content === null', "content === null || content === 'hole'"],
    'No card goes onto another': ['content === null', "content !== 'hole'"],
  }),
  ...breaksOf('engine/trios/view.ts', BATTLE, {
    'A player sees both hands': ['hands[colour].map(', "(colour === 'red' ? hands.red : []).map("],
  }),
  ...breaksOf('table/trios.ts', 'table/trios.test.ts', {
    'A page shows both hands': [
      'hand: state.hands[colour]',
      'hand: colour === viewer ? state.hands[colour] : []',
    ],
  }),
  ...breaksOf('engine/trios/board.ts', BATTLE, {
    'A card battles only the cards that it touches': ['south: [1, 0]', 'south: [1, 1]'],
    'A battle compares the sides that touch': ['card[FACING[side]]', 'card[side]'],
  }),
  ...breaksOf('engine/trios/compare.ts', BATTLE, {
    'The higher value wins a plain battle': ['attack > defence', 'attack < defence'],
    'A tie flips nothing': ['attack > defence', 'attack >= defence'],
    'Under Reverse the lower value wins': ['beats(defence, attack)', 'beats(attack, defence)'],
    'Under Reverse a tie still flips nothing': [
      'beats(defence, attack)',
      '!beats(attack, defence)',
    ],
    'Under Fallen Ace a 1 takes an A': ['attack === 1 &&', 'false &&'],
    'Under Fallen Ace an A goes on taking a 1': [
      'beats(attack, defence) ||',
      '(beats(attack, defence) && attack - defence < 9) ||',
    ],
  }),
  ...breaksOf('engine/trios/variants.ts', BATTLE, {
    'Under Reverse with Fallen Ace an A takes a 1': ['WRAPPERS.reduce(', 'WRAPPERS.reduceRight('],
    'Under Reverse with Fallen Ace a 1 goes on taking an A': [
      "['reverse', reverse]",
      "['reverse', (beats) => (a, d) => beats(d, a) && !(beats(a, d) && a === 1)]",
    ],
  }),
  ...breaksOf('engine/trios/battle.ts', BATTLE, {
    "Only the opponent's cards flip": ['if (neighbour.owner === mover) continue;', ''],
    'A flipped card battles in its turn': ['flips.length === 0', 'true'],
    'A combo runs until it is spent': ['const attacker of flips', 'const attacker of first'],
    "A combo passes over the mover's cards": ['owner !== mover &&', ''],
    'Reverse and Fallen Ace reach into the combo': [COMBO_BATTLE, 'card[side] > value'],
    'Same stays out of the combo': [
      COMBO_BATTLE,
      `(${COMBO_BATTLE} || (rules.capture?.name === 'same' && rules.capture.catches(card, neighboursOf(board, cell)).some((one) => one.side === side)))`,
    ],
    'Plus stays out of the combo': [
      COMBO_BATTLE,
      `(${COMBO_BATTLE} || (rules.capture?.name === 'plus' && rules.capture.catches(card, neighboursOf(board, cell)).some((one) => one.side === side)))`,
    ],
    'The battle is fought besides Same or Plus': [
      ': byBattle',
      ': caught?.length ? undefined : byBattle',
    ],
    "The mover's own cards count towards Same and Plus": [
      'catches(card, neighbours)',
      'catches(card, neighbours.filter(({ owner }) => owner !== mover))',
    ],
    'Edges, holes and empty cells count towards neither Same nor Plus': [
      'catches(card, neighbours)',
      'catches(card, [...neighbours, ...SIDES.filter((side) => neighbours.every((one) => one.side !== side)).map((side) => ({ side, value: 10 }))])',
    ],
    'A card caught by Same or Plus starts a combo': [
      'const from =',
      'if (attacker.cause === field.rules.capture?.name) continue; const from =',
    ],
  }),
  ...breaksOf('engine/trios/capture.ts', BATTLE, {
    'Same looks for equal values': ['value === card[side]', 'value >= card[side]'],
    'One match is too few for Same': ['matching.length >= 2', 'matching.length >= 1'],
    'Two matches are enough for Same': ['matching.length >= 2', 'matching.length >= 3'],
    'Three or four matches also make Same': ['matching.length >= 2', 'matching.length === 2'],
    'Plus adds the two values that touch': ['card[side] + value', 'card[side] - value'],
    'Plus needs a second neighbour with the sum': ['other !== one &&', ''],
    'Plus may catch two pairs': [
      'sum(other) === sum(one)',
      'sum(other) === sum(one) && neighbours.slice(0, neighbours.indexOf(one)).every((a) => sum(a) === sum(one) || neighbours.every((b) => a === b || sum(a) !== sum(b)))',
    ],
    'An A adds 10 to a sum': ['card[side] + value', 'card[side] + (value === 10 ? 1 : value)'],
  }),
  ...breaksOf('engine/trios/players/bestMove.ts', PLAYERS, {
    'An NPC breaks a tie by the top row': ['of cells', 'of cells.toSorted((a, b) => b[0] - a[0])'],
    'Then by the left column': [
      'of cells',
      'of cells.toSorted((a, b) => a[0] - b[0] || b[1] - a[1])',
    ],
    'Then by the first card in hand': ['of hand', 'of hand.toReversed()'],
  }),
  ...breaksOf('engine/trios/players/random.ts', PLAYERS, {
    'random may take any empty cell': ['pick(free, random)', 'free[0]'],
    'random may play any card': ['pick(hands[seat], random)', 'hands[seat][0]'],
  }),
  ...breaksOf('engine/trios/players/greedy.ts', PLAYERS, {
    'greedy flips all that it can': [
      'flipCounter(field, cell)',
      '(card) => Math.min(1, flipCounter(field, cell)(card))',
    ],
  }),
  ...breaksOf('engine/trios/players/corners.ts', PLAYERS, {
    'corners plays in a corner': ['board.length) && isAtEnd(', 'board.length) || isAtEnd('],
    'corners picks its safest card': ['-sides.reduce(', 'sides.reduce('],
    'corners weighs open sides alone': [
      'openSides(board, cell)',
      'openSides(board.map((row) => row.map(() => null)), cell)',
    ],
    'corners turns greedy once the corners are gone': [
      'createGreedy(place).choose(view, random)',
      'bestMove(free, hands[place.seat], () => () => 0)',
    ],
  }),
  ...breaksOf('engine/trios/players/cautious.ts', PLAYERS, {
    "cautious fears the opponent's cards": ['hands[opponentOf(seat)]', 'hands[seat]'],
  }),
  ...breaksOf('engine/trios/players/index.ts', 'engine/trios/search.test.ts', {
    'expert searches': ['expert: createExpert', 'expert: createGreedy'],
  }),
  ...breaksOf('engine/files/aliases.ts', GAME_FILE, {
    'strategy1 is greedy': ["strategy1: 'greedy'", "strategy1: 'corners'"],
    'strategy2 is corners': ["strategy2: 'corners'", "strategy2: 'greedy'"],
    'strategy3 is cautious': ["strategy3: 'cautious'", "strategy3: 'greedy'"],
    'strategy4 is expert': ["strategy4: 'expert'", "strategy4: 'greedy'"],
    'minimax is expert': ["minimax: 'expert'", "minimax: 'greedy'"],
  }),
];
