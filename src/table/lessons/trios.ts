import type { Grid } from '../../engine/trios/board.ts';
import type { TriosCard } from '../../engine/trios/card.ts';
import { threeTrios } from '../../engine/trios/game.ts';
import type { TriosMove } from '../../engine/trios/player.ts';
import { placeCard, startTrios } from '../../engine/trios/rules.ts';
import { triosSettings } from '../../engine/trios/settings.ts';
import { readDeck } from '../../engine/trios/textFiles.ts';
import type { Variant } from '../../engine/trios/variants.ts';
import type { Lessons, LessonStep, StepWords } from './lesson.ts';

/** A step as it is written. The learner is Red. A move is a card, a row and a column. */
interface TriosStep extends StepWords {
  readonly grid: Grid;
  readonly rules?: readonly Variant[];
  /** As the lines of a card file: name, north, south, east, west. */
  readonly red: readonly string[];
  readonly blue: readonly string[];
  readonly before?: readonly string[];
  readonly accepts?: readonly string[];
}

function moveOf(text: string): TriosMove {
  const [card = '', row, column] = text.split(' ');
  return { card, row: Number(row), column: Number(column) };
}

const cardsOf = (lines: readonly string[]): readonly TriosCard[] =>
  readDeck(lines.join('\n'), lines.length).value ?? [];

function steps(...written: TriosStep[]): LessonStep[] {
  return written.map(({ grid, rules, red, blue, before = [], accepts, ...words }) => ({
    ...words,
    accepts: accepts?.map(moveOf),
    start() {
      const dealt = { red: cardsOf(red), blue: cardsOf(blue) };
      const settings = triosSettings({ seed: 'lesson', blue: 'level3', rules });
      const first = startTrios({ settings, grid, deck: [...dealt.red, ...dealt.blue] }, dealt);
      return { game: threeTrios, state: before.map(moveOf).reduce(placeCard, first) };
    },
  }));
}

const ROW = ['CCC'];
const ARCH = ['CCC', 'CXC'];
const TREE = ['CCC', 'CCC', 'XCX'];
const FIVES = ['Eel 5 5 5 5', 'Newt 5 5 5 5'];
const HARE = 'Hare 2 2 2 2';
/** Blue's Crab at the top of the arch, with a free cell on each side. */
const CRAB_ON_TOP = { grid: ARCH, before: ['Hare 1 0', 'Crab 0 1'] };
/** Two of Blue's cards, with a free cell between them. */
const A_GAP = {
  grid: TREE,
  blue: ['Crab A A 6 A', 'Boar A A A 8', ...FIVES],
  before: ['Hare 2 1', 'Crab 0 0', 'Moth 1 1', 'Boar 0 2'],
  accepts: ['Fox 0 1'],
};

export const TRIOS_LESSONS: Lessons = [
  {
    title: 'The rules',
    steps: steps(
      {
        id: 'place',
        grid: ROW,
        red: ['Fox 5 4 3 6', 'Owl 1 9 2 6'],
        blue: FIVES,
        say: 'You are Red, and take turns with Blue to place a card: choose one of yours, and then an empty cell.',
        after:
          'A card stays where it is placed, but it can change colour. Boards have many shapes, and some have gaps.',
      },
      {
        id: 'battle',
        ...CRAB_ON_TOP,
        red: [HARE, 'Fox 5 5 3 8', 'Owl 4 4 6 2'],
        blue: ['Crab 6 6 4 7', ...FIVES],
        accepts: ['Fox 0 2'],
        say: "Place a card beside Blue's Crab so that your number is the higher where they touch, and Crab flips to your colour.",
        wrong:
          'Compare only the two numbers that touch. Crab has a 7 on its left and a 4 on its right.',
        after:
          'Your 8 beat the 4, so Crab is red. The card that you place is never flipped on that turn.',
        teaches: ['Missing a capture'],
      },
      {
        id: 'ace',
        ...CRAB_ON_TOP,
        red: [HARE, 'Lynx 9 9 9 9', 'Rook 2 2 A 2'],
        blue: ['Crab 9 9 9 9', ...FIVES],
        accepts: ['Rook 0 0'],
        say: 'Equal numbers do nothing, and an A counts as 10: flip Crab.',
        wrong: 'Only an A beats a 9, and it must be on the side that touches Crab.',
        after: 'Your A beat the 9.',
      },
      {
        id: 'combo',
        grid: TREE,
        red: [HARE, 'Moth 2 2 2 2', 'Fox 3 3 7 3', 'Owl 1 1 1 1'],
        blue: ['Crab 9 9 8 3', 'Boar 9 9 9 5', ...FIVES],
        before: ['Hare 2 1', 'Crab 0 1', 'Moth 1 0', 'Boar 0 2'],
        accepts: ['Fox 0 0'],
        say: 'A flipped card attacks its own neighbours in turn, which is called a combo: flip both blue cards with one move.',
        wrong: 'Flip Crab on its weak left side, and its 8 will do the rest.',
        after: "Your 7 flipped Crab, and Crab's 8 then flipped Boar.",
        teaches: ['Allowing a big capture'],
      },
      {
        id: 'trios-score',
        grid: ROW,
        red: [HARE, 'Fox 5 5 3 8'],
        blue: ['Crab 6 6 4 7', 'Eel 5 5 5 5'],
        before: ['Hare 0 0', 'Crab 0 1'],
        accepts: ['Fox 0 2'],
        say: 'When the board is full, whoever has more cards wins, counting any still in hand: fill the last cell.',
        after: "You win 3 to 1: three cards on the board, against the one left in Blue's hand.",
      },
    ),
  },
  {
    title: 'Thinking ahead',
    steps: steps(
      {
        id: 'hide-a-weak-side',
        grid: ROW,
        red: ['Fox 1 1 9 1', 'Owl 1 1 1 1'],
        blue: FIVES,
        accepts: ['Fox 0 0'],
        say: 'An edge of the board protects the side that faces it: place a card that Blue cannot flip next turn.',
        wrong: "That leaves a 1 facing an empty cell, and Blue's 5 would flip it.",
        after: 'Only the 9 can be attacked, and Blue has nothing higher.',
        teaches: ['Leaving a card open'],
      },
      {
        id: 'flip-back',
        grid: ROW,
        red: ['Fox 9 9 9 9', 'Owl 1 1 1 1'],
        blue: FIVES,
        accepts: ['Owl 0 0', 'Owl 0 2'],
        say: 'Keep a strong card to flip back with, and you can afford to lose a weak one: find the best move.',
        wrong:
          'Blue could then hold you to a draw. Begin with the weak card, where Blue can attack it from one cell only.',
        after: 'Wherever Blue plays, Fox flips that card, and you win 3 to 1.',
        teaches: [
          'Leaving no way to flip back',
          'Spending a card too soon',
          'Not preparing a capture',
        ],
      },
    ),
  },
  {
    title: 'The variants',
    steps: steps(
      {
        id: 'reverse',
        rules: ['reverse'],
        ...CRAB_ON_TOP,
        red: [HARE, 'Fox 5 5 3 8', 'Owl 4 4 8 6'],
        blue: ['Crab 6 6 4 7', ...FIVES],
        accepts: ['Fox 0 0'],
        say: 'With the Reverse rule, the lower number wins: flip Crab.',
        wrong: "You need less than 7 on Crab's left, or less than 4 on its right.",
        after: 'Your 3 beat the 7.',
      },
      {
        id: 'fallen-ace',
        rules: ['fallen-ace'],
        ...CRAB_ON_TOP,
        red: [HARE, 'Lynx 9 9 9 9', 'Moth 4 4 4 1'],
        blue: ['Crab A A A A', ...FIVES],
        accepts: ['Moth 0 2'],
        say: 'With the Fallen Ace rule, a 1 also beats an A: flip Crab.',
        wrong: 'Only a 1 beats an A, and it must be on the side that touches Crab.',
        after: 'Your 1 beat the A. It still loses to every other number.',
      },
      {
        id: 'same',
        rules: ['same'],
        ...A_GAP,
        red: [HARE, 'Moth 2 2 2 2', 'Fox 3 3 8 6', 'Owl 3 3 5 6'],
        say: 'With the Same rule, a card that equals the touching numbers of two neighbours flips them: flip both blue cards.',
        wrong: 'Between them, you need a 6 on the left and an 8 on the right.',
        after: 'The 6 met a 6 and the 8 met an 8. One match alone does nothing.',
      },
      {
        id: 'plus',
        rules: ['plus'],
        ...A_GAP,
        red: [HARE, 'Moth 2 2 2 2', 'Fox 3 3 2 4', 'Owl 3 3 4 3'],
        say: 'With the Plus rule, two neighbours flip if the touching numbers add up to the same on both sides: flip both blue cards.',
        wrong: 'Between them, add your left number to the 6 and your right one to the 8.',
        after: '4 and 6 make 10, and so do 2 and 8.',
      },
    ),
  },
];
