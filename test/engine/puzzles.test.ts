import assert from 'node:assert/strict';
import { definitionOf } from '../../src/engine/games.ts';
import { isPuzzleOver, makePuzzle, solveTurn } from '../../src/engine/play/puzzle.ts';
import { pick, seededStream } from '../../src/engine/play/random.ts';
import { difficultyAt, placeOfSeed, PUZZLE_GAMES } from '../../src/engine/puzzleSeeds.ts';
import { threeTrios } from '../../src/engine/trios/game.ts';
import { dailyPuzzleOf, dayOf } from '../../src/table/puzzles/proven.ts';
import { outcomeOf, proveOneAnswer } from '../support/minimax.ts';
import { puzzleOfSeed } from '../support/puzzles.ts';

/** 200 in all, by difficulty. Plain minimax takes five times as long for each step up. */
const COUNTS = [130, 52, 14, 3, 1];

for (const { game, puzzles: maker } of PUZZLE_GAMES) {
  describe(`A puzzle of ${game.title}`, () => {
    let puzzles;
    before(() => {
      puzzles = COUNTS.flatMap((count, easier) =>
        Array.from({ length: count }, (_, number) =>
          makePuzzle(game, maker, `test ${number}`, easier + 1),
        ),
      );
    });

    it('has one answer by plain minimax, which the solver gives and the simple player misses', () => {
      assert.equal(new Set(puzzles.map(({ state }) => JSON.stringify(state.hands))).size, 200);
      for (const puzzle of puzzles) {
        const answers = proveOneAnswer(game, puzzle).map((move) => JSON.stringify(move));
        assert.ok(answers.includes(JSON.stringify(solveTurn(maker, puzzle.state).best)));
        assert.ok(!answers.includes(JSON.stringify(maker.simpleMove(puzzle.state))));
      }
    });

    it('ends at its goal after any moves that are marked right, and short of it after a wrong one', () => {
      const random = seededStream('lines');
      for (const puzzle of puzzles.filter((_, number) => number % 10 === 9)) {
        for (const isRight of [true, false]) {
          let { state } = puzzle;
          while (!isPuzzleOver(game, maker, puzzle, state)) {
            const { moves, best } = solveTurn(maker, state);
            const isUsers = game.seatToMove(state) === game.seatToMove(puzzle.state);
            const own = moves.filter(({ value }) => value >= puzzle.goal === isRight);
            state = game.play(state, isUsers ? pick(own, random).move : best);
          }
          assert.equal(outcomeOf(game, puzzle, state), isRight);
        }
      }
    });

    if (game === threeTrios) {
      it('is not solved by greedy', () => {
        for (const { state } of puzzles) {
          const seat = game.seatToMove(state);
          const greedy = game.npcs.greedy({ seat, rules: game.rules(state) });
          assert.deepEqual(greedy.choose(game.view(state, seat)), maker.simpleMove(state));
        }
      });
    }
  });
}

/** A seed's puzzle and its answer, in a line. */
function pinned({ game: id, seed }) {
  const { game, puzzles: maker } = definitionOf(id);
  const puzzle = puzzleOfSeed(id, seed);
  const { state } = puzzle;
  const position =
    game === threeTrios
      ? [
          ...state.settings.rules,
          ...state.deck.map(({ north, south, east, west }) => `${north}.${south}.${east}.${west}`),
          ...state.moves.map(({ card, row, column }) => `${card}${row}${column}`),
        ]
      : [state.hands.join(' '), state.deal.trump ?? 'NT'];
  const { best } = solveTurn(maker, state);
  return `${position.join(' ')}: ${maker.describeGoal(puzzle)}: ${Object.values(best).join('')}`;
}

describe('The seed of a puzzle', () => {
  it('gives the same puzzle in every release', () => {
    const seeds = PUZZLE_GAMES.flatMap(({ game }) =>
      ['tea:1', 'tea:4', 'tea:10', 'tea:13'].map((seed) => ({ game: game.id, seed })),
    );
    assert.deepEqual([...seeds, ...['2027-01-01', '2027-01-02'].map(dailyPuzzleOf)].map(pinned), [
      '9H,9D,9C 8H,8C,6C KS,4H,QD JH,6D,QC NT: Take 2 of the last 3 tricks: 9D',
      '4S,2S,7D,7C 6H,4D,6C,4C 7S,QD,KC,QC AS,3S,3H,3C S: Take 3 of the last 4 tricks: 7C',
      '3S,4H,9D,3D,TC,4C KS,QS,TS,JH,6D,4D AS,6S,5S,KD,7D,KC 9S,8S,6H,QC,8C,7C C: Take 4 of the last 6 tricks: 3S',
      'QS,AH,QH,5D,3D,TC,3C AS,2S,KH,4H,9C,8C,5C JS,7S,4S,6H,3H,7D,2C 9H,8H,2H,JD,2D,QC,7C NT: Take 3 of the last 7 tricks: QS',
      '4.7.4.7 9.1.5.7 10.2.10.1 2.8.7.4 3.2.9.9 2.5.7.9 3.8.4.7 8.3.5.7 4.3.9.6 3.6.3.10 Adder12 Lynx02 Hare01 Newt20 Moth21 Eel22: Red to play and win: Otter11',
      '9.2.2.8 5.4.4.10 7.6.2.6 3.7.5.7 2.9.8.4 2.9.7.5 4.5.2.10 3.9.1.9 5.9.3.4 6.4.2.10 Otter12 Lynx00 Moth21 Newt01 Adder20: Blue to play and win: Eel02',
      'same 8.4.4.6 1.5.6.10 2.10.3.7 8.7.2.4 2.4.7.8 7.2.6.8 10.1.6.6 9.7.3.3 8.1.3.9 4.3.10.4 Otter10 Newt11 Moth02 Boar00: Red to play and win: Adder20',
      'plus 3.7.9.3 6.5.10.1 9.2.9.1 1.8.10.2 8.5.1.8 2.4.5.10 3.3.8.8 9.2.3.7 4.8.5.6 7.2.7.5 Adder12 Newt11 Moth02: Blue to play and draw: Eel21',
      'TH,2H,KD,JD QH,QD,4D,3D S: Take 3 of the last 4 tricks: 2H',
      'AS,6H,3H,KD,QD KH,5H,9D,3D,5C C: Take 3 of the last 5 tricks: QD',
      'AS,TS,8S,7S,4D,4C,2C JS,6S,2S,2H,TD,9D,3C D: Take 4 of the last 7 tricks: 4C',
      'AS,6S,3S,6H,QC,8C,4C,2C QS,7S,4S,2S,9H,4H,KD,KC H: Take 3 of the last 8 tricks: 2C',
      '7.4.3.7 10.4.5.2 10.8.3.1 7.7.6.1 4.5.4.9 9.3.2.7 2.10.7.3 4.10.4.5 4.7.10.1 1.3.10.7 Otter20 Lynx02 Adder22 Eel21: Red to play and win: Crab12',
      'TS,5D,AC,TC,4C JS,9H,4H,2H,7C 6S,TH,5H,3H,9C 2S,AD,KD,8D,6D C: Take all of the last 5 tricks: 5D',
    ]);
  });

  it('rises in difficulty every three steps, and never ends', () => {
    assert.deepEqual([1, 3, 4, 7, 12, 13, 1e6].map(difficultyAt), [1, 1, 2, 3, 4, 5, 5]);
  });

  it('is read as people type it', () => {
    const read = (seed) => Object.values(placeOfSeed(seed));
    assert.deepEqual(read(' tea '), ['tea', 1]);
    assert.deepEqual(read('tea : 07'), ['tea', 7]);
    assert.deepEqual(read('12:30:4'), ['12:30', 4]);
    assert.deepEqual(read('tea:0'), ['tea:0', 1]);
    assert.deepEqual(read('the\u0301'), ['th\u00e9', 1]);
  });

  it("of a day follows the user's calendar, from midnight to midnight", () => {
    assert.equal(dayOf(new Date(2027, 0, 31, 0, 0)), '2027-01-31');
    assert.equal(dayOf(new Date(2027, 0, 31, 23, 59)), '2027-01-31');
  });
});
