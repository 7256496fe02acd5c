import { germanWhist } from '../../engine/german/game.ts';
import { startGerman, type GermanDeal } from '../../engine/german/rules.ts';
import { germanSettings } from '../../engine/german/settings.ts';
import { PACK } from '../../engine/tricks/card.ts';
import type { Lessons, LessonStep } from './lesson.ts';
import { cardsOf, dealOfStep, trickSteps, type TrickStep } from './tricks.ts';

const SETTINGS = {
  seed: 'lesson 12',
  players: ['human', 'level3'],
  names: ['You', 'North'],
  dealer: 1,
} as const;
const HAND = ['QS 8S 5S TH 6H 3H KD 3D 9C 4C 3C 2C 2S'];
const STOCK_TOP = cardsOf('AH 7S JD 4S 2D 6S QC');

function dealOf(step: TrickStep): GermanDeal {
  const deal = dealOfStep(step, 2, 'H', STOCK_TOP);
  const placed = [...deal.hands.flat(), ...STOCK_TOP];
  return { ...deal, stock: [...STOCK_TOP, ...PACK.filter((card) => !placed.includes(card))] };
}

/** A step that lists no hands is the seed's deal. */
function steps(...written: TrickStep[]): LessonStep[] {
  return trickSteps(
    germanWhist,
    (step) => startGerman(germanSettings(SETTINGS), step.hands && [dealOf(step)]),
    written,
  );
}

export const GERMAN_LESSONS: Lessons = [
  {
    title: 'The rules',
    steps: steps(
      {
        id: 'win-the-prize',
        hands: HAND,
        leader: 1,
        before: '7C',
        accepts: '9C',
        say: 'In German Whist, the undealt pile is called the stock, and the winner of a trick takes its face-up card, the prize: win that ace.',
        wrong: 'That loses to the seven, and North would take the ace.',
        after:
          "The ace is in your hand, and North drew the hidden card below it. The first prize's suit is trumps for the whole deal.",
        teaches: ['Passing up a good prize'],
      },
      {
        id: 'lose-the-prize',
        hands: HAND,
        leader: 1,
        before: '7C 9C 2C KC 8D',
        accepts: '3D',
        say: 'The first 13 tricks score nothing, and their loser draws a hidden card: the prize is now only a two, so lose this one.',
        wrong: 'That would spend your king to win a two.',
        after:
          'North has the two, and you drew the card below it. Use these tricks to build a strong hand.',
        teaches: ['Winning a poor prize', 'Paying too much for a prize'],
      },
      {
        id: 'second-stage',
        before: 49,
        accepts: 'KS',
        say: 'Once the stock is gone, each of the last 13 tricks scores a point, and most points wins: you have six, so find the best card.',
        wrong: "That loses this trick, and North's last card would take the other.",
        after: 'Seven of the 13 points are yours, which wins the game.',
        teaches: ['Miscounting the last tricks'],
      },
    ),
  },
];
