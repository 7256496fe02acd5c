import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { germanWhist } from '../../src/engine/german/game.ts';
import { ohHell } from '../../src/engine/ohHell/game.ts';
import { partnershipWhist } from '../../src/engine/partnership/game.ts';
import { threeTrios } from '../../src/engine/trios/game.ts';
import { whist } from '../../src/engine/whist/game.ts';
import { gameIdOf } from '../../src/store/ids.ts';
import { statisticsPage } from '../../src/table/statistics/page.ts';
import { projectRoot } from '../support/cli.ts';
import { keepMistakes, solutionOfSeed } from '../support/puzzles.ts';
import { listedResult } from '../support/results.ts';
import { storeInMemory } from '../support/store.ts';
import * as trios from '../support/trios.ts';
import { playMoves, tryMove } from '../vscode/workbench/puzzles.ts';
import { atPuzzle, atTable, inReplay, showing } from './page.ts';
import {
  CLASSIC,
  germanAfter,
  ohHellAfter,
  pairsAfter,
  triosAfter,
  whistAfter,
} from './positions.ts';
import { REVIEW_SCREENS } from './reviewScreens.ts';
import { TOURNAMENT } from './tournament.ts';

const solved = (page) => page.locator('.duplicate b').nth(2).waitFor();
const NAMES = ['You', 'Smart 1', 'Alexandra', 'Christopher'];
const HOLES = readFileSync(join(projectRoot, 'configs', 'grids', 'holes.txt'), 'utf8').match(
  /^[CX]+$/gm,
);
/** A game in which c2, placed in the one empty cell, flips a card by Same and another by Combo. */
export const BEFORE_COMBO = [
  ['c0', 0],
  ['c1', 2],
  ['c4', 4],
  ['c3', 3],
]
  .map(([card, column]) => ({ card, row: 0, column }))
  .reduce(
    threeTrios.play,
    trios.start(
      ['CCCCC'],
      ['5555', '1195', '1155', '1111', '9999', '1111'].map((values, index) =>
        trios.card(values, `c${index}`),
      ),
      { rules: ['same'] },
    ),
  );
const press =
  (...keys) =>
  async (page) => {
    for (const key of keys) await page.keyboard.press(key);
  };
const withHints = async (page) => {
  await page.locator('.cards button').first().click();
  await page.locator('.hint-count').first().waitFor();
  await page.locator('[data-content="empty"]').first().hover();
};
const puzzleOf = (game, seed) =>
  atPuzzle({ kind: 'series', game: game.id, seed }, undefined, { speed: 'instant' });
async function storeWithMistake() {
  const store = storeInMemory();
  const movesIn = (state) => whist.view(state, state.toPlay).legal;
  const reason = 'Alexandra had shown out of hearts, so the ace could be trumped.';
  await keepMistakes(store, { game: whist, state: whistAfter(4, { leader: 0 }), movesIn }, [
    { move: 0, chanceLoss: 0.1, reason },
  ]);
  return store;
}
const ENTRANT = {
  winRate: 0.4,
  interval: [0.3, 0.5],
  cells: ['1. smart', '40'],
  losses: ['Game 1', 'Game 2'],
};
const SAVES = Array.from({ length: 30 }, (_, game) =>
  game < 27
    ? listedResult('partnership-whist', 'human:5 level2:3 level2:5 level2:3', +(game % 3 === 0))
    : listedResult('three-trios', 'human:6 level1:4', 0, game === 29 ? undefined : 'undo'),
).reverse();
const REVIEWS = SAVES.map(({ id, value }, game) => ({
  gameId: gameIdOf(id),
  game: value.game,
  accuracy: 88 - ((game * 7) % 23),
  mistakes: [{ reasonKind: game % 3 ? 'Overtaking your partner' : 'Missing a trick' }],
}));

/** Every kind of screen: how its page is connected, and what the user then does. */
export const SCREENS = {
  whist: [atTable(whist, whistAfter(3))],
  'whist with a hint': [
    atTable(whist, whistAfter(3), { fourColourDeck: true }),
    (page) => press('i')(page).then(() => page.locator('.advice').first().waitFor()),
  ],
  partnership: [atTable(partnershipWhist, pairsAfter(3))],
  'partnership with what a card says': [atTable(partnershipWhist, pairsAfter(7)), press('l', 'w')],
  'partnership between deals': [
    atTable(partnershipWhist, pairsAfter(104)),
    (page) =>
      press('l')(page)
        .then(() =>
          page.getByRole('region', { name: 'on the same cards' }).getByRole('row').nth(2).waitFor(),
        )
        .then(() => solved(page)),
  ],
  'partnership at its end': [
    atTable(partnershipWhist, pairsAfter(Infinity, { winningScore: 1 })),
    (page) => solved(page),
  ],
  'partnership replayed': [
    inReplay(partnershipWhist, pairsAfter(47, { trump: [null] })),
    press('End'),
  ],
  'partnership replayed, past six tricks': [
    inReplay(partnershipWhist, pairsAfter(51)),
    press('End'),
  ],
  "partnership beside expert's line": [
    inReplay(partnershipWhist, pairsAfter(8), { expertLine: pairsAfter(4) }),
  ],
  'partnership in hindsight': [
    inReplay(partnershipWhist, pairsAfter(20)),
    async (page) => {
      await press('PageDown', 'h')(page);
      await page.getByText('their best tries').waitFor();
      await page.locator('.solved').first().waitFor();
    },
  ],
  'whist watched': [
    atTable(whist, whistAfter(3, { players: ['smart', 'legal', 'legal', 'expert'] })),
  ],
  'whist from another seat': [
    atTable(
      whist,
      whistAfter(3, {
        leader: 3,
        players: ['smart', 'legal', 'human', 'expert'],
        names: ['A very long name indeed'],
      }),
    ),
  ],
  'whist behind the curtain': [
    atTable(whist, whistAfter(3, { players: ['human', 'human', 'legal', 'legal'] })),
  ],
  'whist ended': [atTable(whist, whistAfter(4, { winningScore: 1 }))],
  'whist ended with long names and scores': [
    atTable(whist, {
      ...whistAfter(4, { winningScore: 1, names: NAMES }),
      scores: [15, 20, 12, 11],
    }),
  ],
  'whist won by a long name': [
    atTable(
      whist,
      whistAfter(4, {
        winningScore: 1,
        names: [0, 1, 2, 3].map((seat) => `Bartholomew Featherstonehaugh ${seat}`),
      }),
    ),
  ],
  'whist ended with its score sheet': [
    atTable(whist, whistAfter(4, { winningScore: 1 })),
    press('l'),
  ],
  'whist in a replay': [inReplay(whist, whistAfter(4)), press('?')],
  'whist with its panels': [atTable(whist, whistAfter(11)), press('n', 'l', '?', 'p')],
  'whist asking to undo': [
    atTable(whist, whistAfter(3, { players: ['human', 'human', 'legal', 'legal'] })),
    press('u'),
  ],
  'oh hell for three, at a bid of up to 17': [
    atTable(ohHell, ohHellAfter(3, 2, { handSizes: [17] })),
  ],
  'oh hell for three, replayed': [inReplay(ohHell, ohHellAfter(3, 3, { handSizes: [17] }))],
  'oh hell for four, with a hint for the bid': [
    atTable(ohHell, ohHellAfter(4, 3)),
    (page) => press('i')(page).then(() => page.locator('.advice').first().waitFor()),
  ],
  'oh hell for five, in a trick': [atTable(ohHell, ohHellAfter(5, 19, { handSizes: [10] }))],
  'oh hell for five, replayed': [
    inReplay(ohHell, ohHellAfter(5, 10, { handSizes: [10] })),
    press('End'),
  ],
  'oh hell for six, with its score sheet': [
    atTable(ohHell, ohHellAfter(6, 59, { handSizes: [2, 1, 2, 8] })),
    press('l'),
  ],
  'oh hell for seven, at the bid': [atTable(ohHell, ohHellAfter(7, 6))],
  'oh hell for seven, between deals': [atTable(ohHell, ohHellAfter(7, 56, { names: NAMES }))],
  'oh hell for seven, replayed': [inReplay(ohHell, ohHellAfter(7, 13)), press('End')],
  'oh hell for seven, ended': [atTable(ohHell, ohHellAfter(7, Infinity))],
  'german whist with its notebook': [atTable(germanWhist, germanAfter(12)), press('n')],
  'german whist replayed': [inReplay(germanWhist, germanAfter(9)), press('End')],
  'german whist in hindsight': [
    inReplay(germanWhist, germanAfter(34)),
    async (page) => {
      await press('h')(page);
      await page.getByText('starts once the stock is gone').waitFor();
      await press('End')(page);
      await page.locator('.solved').first().waitFor();
      await page.getByText('would have known the other hand').waitFor();
    },
  ],
  'a puzzle of german whist, solved': [
    puzzleOf(germanWhist, 'tea:7'),
    async (page) => {
      await playMoves(page, solutionOfSeed(germanWhist.id, 'tea:7').moves);
      await page.locator('[data-outcome]').waitFor();
    },
  ],
  'german whist between deals': [atTable(germanWhist, germanAfter(52, { deals: 2 })), press('l')],
  trios: [
    atTable(
      threeTrios,
      triosAfter(4, CLASSIC, { redHints: true, rules: ['reverse', 'fallen-ace', 'plus'] }),
    ),
    withHints,
  ],
  'trios on 15×15': [atTable(threeTrios, triosAfter(40, Array(15).fill('C'.repeat(15))))],
  'trios with long hands': [
    atTable(threeTrios, triosAfter(0, HOLES, { rules: ['reverse', 'plus'] })),
  ],
  'trios after a combo': [
    atTable(threeTrios, threeTrios.play(BEFORE_COMBO, { card: 'c2', row: 0, column: 1 })),
  ],
  'trios in hindsight': [
    inReplay(threeTrios, triosAfter(9, CLASSIC)),
    async (page) => {
      await press('ArrowRight', 'ArrowRight', 'ArrowRight', 'h')(page);
      await page.getByText('gave up').first().waitFor();
      await page.locator('.margin').first().waitFor();
    },
  ],
  'trios on one row': [atPuzzle({ kind: 'lesson', game: threeTrios.id, lesson: 0, step: 0 })],
  'trios ended': [atTable(threeTrios, triosAfter(5, ['CCX', 'CCC']))],
  'trios asking before a hint': [
    atTable(threeTrios, triosAfter(4, CLASSIC, { blue: 'level1' })),
    (page) => press('i')(page).then(() => page.getByRole('alertdialog').waitFor()),
  ],
  'trios ended, with a rating': [
    atTable(threeTrios, triosAfter(9, CLASSIC, { blue: 'level1' })),
    (page) => page.getByRole('button', { name: /^Play level/ }).waitFor(),
  ],
  'trios with a hint': [
    atTable(threeTrios, triosAfter(4, CLASSIC)),
    (page) => press('i')(page).then(() => page.locator('.marks [data-mark]').waitFor()),
  ],
  ...REVIEW_SCREENS,
  'a puzzle after a wrong card': [
    puzzleOf(partnershipWhist, 'tea:13'),
    async (page) => {
      await tryMove(page, solutionOfSeed(partnershipWhist.id, 'tea:13').wrong);
      await page.getByRole('alert').waitFor();
    },
  ],
  'a puzzle of trios, solved': [
    puzzleOf(threeTrios, 'tea:10'),
    async (page) => {
      await playMoves(page, solutionOfSeed(threeTrios.id, 'tea:10').moves);
      await page.locator('[data-outcome]').waitFor();
    },
  ],
  'a lesson after a wrong card': [
    atPuzzle({ kind: 'lesson', game: 'whist', lesson: 0, step: 0 }),
    async (page) => {
      await tryMove(page, '4S');
      await page.getByRole('alert').waitFor();
    },
  ],
  'a lesson with a whole hand': [
    atPuzzle({ kind: 'lesson', game: 'partnership-whist', lesson: 2, step: 3 }),
  ],
  'a lesson of bidding': [atPuzzle({ kind: 'lesson', game: 'oh-hell', lesson: 0, step: 10 })],
  'a lesson at its end': [
    atPuzzle({ kind: 'lesson', game: 'german-whist', lesson: 0, step: 8 }, undefined, {
      speed: 'instant',
    }),
    async (page) => {
      await tryMove(page, 'KS');
      await page.locator('[data-outcome]').waitFor();
    },
  ],
  'a mistake with its reason': [
    atPuzzle({ kind: 'mistake' }, storeWithMistake),
    async (page) => {
      await page.locator('.hand.to-play').waitFor();
      await press('v')(page);
      await page.locator('[data-outcome]').waitFor();
    },
  ],
  arena: [
    showing({
      type: 'arena',
      arena: {
        title: 'Arena',
        summary: '100 games',
        verdict: 'No verdict.',
        remarks: ['It revoked.'],
        faults: [
          {
            headline: 'It faulted.',
            game: 1,
            text: `threw Error\n    at ${'/folder'.repeat(20)}/bot.mjs:3:1`,
          },
        ],
        par: 0.25,
        headings: ['Player', 'Wins'],
        entrants: [ENTRANT, ENTRANT],
        featured: 1,
      },
    }),
  ],
  tournament: [showing({ type: 'tournament', tournament: TOURNAMENT })],
  statistics: [showing({ type: 'statistics', statistics: statisticsPage(SAVES, REVIEWS, 'en') })],
  'a record that cannot be read': [
    showing({
      type: 'document',
      document: {
        title: 'game.whist.json',
        paragraphs: ['Text.'],
        action: 'Open as text',
        tables: [{ caption: 'Whist', headings: ['Opponents', 'Played'], rows: [['All', '3']] }],
      },
    }),
  ],
};

/** The panel sizes that every screen must fit. */
export const SIZES = [
  [320, 400],
  [700, 500],
  [1280, 800],
  [2560, 1440],
].map(([width, height]) => ({ width, height }));

/** Windows in common use, each with the panel that is left beside VS Code's Explorer. */
export const EVERYDAY_SIZES = [
  [325, 476],
  [325, 770],
  [820, 600],
  [472, 476],
  [1400, 860],
  [1050, 770],
].map(([width, height]) => ({ width, height }));
