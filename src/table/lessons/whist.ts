import { whist } from '../../engine/whist/game.ts';
import { startWhist } from '../../engine/whist/rules.ts';
import { whistSettings } from '../../engine/whist/settings.ts';
import type { Lesson, Lessons, LessonStep } from './lesson.ts';
import { dealOfStep, FOUR_AT_A_LESSON, trickSteps, type TrickStep } from './tricks.ts';

/** Hearts are trumps in all of them. */
function steps(...written: (TrickStep & { winningScore?: number })[]): LessonStep[] {
  return trickSteps(
    whist,
    (step) => {
      const { trump, leader, hands } = dealOfStep(step, 4, 'H');
      const { winningScore = 11 } = step;
      return startWhist(
        whistSettings({ ...FOUR_AT_A_LESSON, nbStartCards: hands[0].length, winningScore }),
        [{ trump, leader, hands }],
      );
    },
    written,
  );
}

/** How tricks work, with which the rules of every trick game begin. */
export const TRICK_BASICS = steps(
  {
    id: 'highest-wins',
    hands: ['KS 4S'],
    leader: 1,
    before: '9S QS 2S',
    accepts: 'KS',
    say: 'Going clockwise, everyone plays one card, and the highest wins that round, which is called a trick: beat the queen.',
    wrong:
      'That is lower than the queen. From the top, the order is ace, king, queen, jack, then 10 down to 2.',
    after:
      'Your king takes the trick. From the top, the order is ace, king, queen, jack, then 10 down to 2.',
  },
  {
    id: 'follow-suit',
    hands: ['AD 5C'],
    leader: 1,
    before: '8C JC 3C',
    accepts: '5C',
    say: 'West played first, or led, with a club ♣: you must follow with a card of the same symbol, or suit, if you have one.',
    after: 'You followed suit, though it lost. North takes the trick with the jack.',
    teaches: ['Not following suit'],
  },
  {
    id: 'discard',
    hands: ['AD 3D'],
    leader: 1,
    before: '6C 9C 4C',
    accepts: '3D',
    say: 'With no clubs you may play anything, but a diamond ♦ cannot win a trick of clubs: throw away the card that you need least.',
    wrong: 'Even an ace loses when another suit was led, so keep it for later.',
    after: 'The highest club wins, and you still have your ace.',
    teaches: ['Throwing away the wrong card'],
  },
  {
    id: 'trump',
    hands: ['2H AD'],
    leader: 1,
    before: 'AS KS 5S',
    accepts: '2H',
    say: 'One suit, shown in the corner, is trumps and beats all the others: you have no spades ♠, so win this trick.',
    wrong: 'Hearts ♥ are trumps, and only a trump can beat the ace of the suit led.',
    after: 'Even the lowest trump beats the ace of another suit.',
    teaches: ['Passing up a trick'],
  },
  {
    id: 'overtrump',
    hands: ['JH 4H 9D'],
    leader: 1,
    before: '6C 8H 3C',
    accepts: 'JH',
    say: 'North has no clubs and has played a trump, but the highest trump wins: take the trick.',
    wrong: "That does not beat North's eight of trumps.",
    after: 'Your trump is the highest, so the trick is yours.',
    teaches: ['Playing too low'],
  },
  {
    id: 'follow-before-trump',
    hands: ['7S AH'],
    leader: 1,
    before: 'KS 3S 9S',
    accepts: '7S',
    say: 'You may trump only when you have none of the suit led: play the card that the rules allow.',
    after: 'Following suit comes first. The winner of a trick, here West, leads to the next.',
  },
);

const GOOD_HABITS: Lesson = {
  title: 'Good habits',
  steps: steps(
    {
      id: 'win-cheaply',
      hands: ['AS JS 3S'],
      leader: 1,
      before: '8S 9S 4S',
      accepts: 'JS',
      say: 'When you play last, win the trick with the lowest card that is enough.',
      wrong: 'The three loses, and the ace is more than you need.',
      after: 'The jack was enough, and your ace may win another trick.',
      teaches: ['Wasting a high card'],
    },
    {
      id: 'cash-a-winner',
      hands: ['AD 7D 4C'],
      accepts: 'AD',
      then: '2D 5D 9D',
      say: 'Lead an ace early, while the others are likely to have its suit.',
      wrong: 'The longer your ace waits, the likelier it is to be trumped.',
      after: 'Everyone had to follow suit, so nobody could trump it.',
      teaches: ['Holding back a winner'],
    },
    {
      id: 'note-a-void',
      hands: ['AC KC AD'],
      before: 'AC 2S 3C 4C',
      accepts: 'AD',
      then: '5D 6D 7D',
      say: 'West threw a spade on your ace of clubs, and so has no clubs: lead the winner that is safer from a trump.',
      wrong: 'West has no clubs, and could trump your king.',
      after: 'Remember who has run out of what. In a game, the Notebook can do it for you.',
      teaches: ['Running into a trump'],
    },
    {
      id: 'guard-a-king',
      hands: ['KD 5D'],
      leader: 3,
      before: '4D',
      accepts: '5D',
      then: 'AD 7D',
      say: 'The ace of diamonds has not been played, and two players come after you: keep your king out of its way.',
      wrong: 'Either of the two could take your king with the ace.',
      after: 'The ace has gone, so your king is now the highest diamond.',
      teaches: ['Playing a high card too soon'],
    },
    {
      id: 'lead-from-a-run',
      hands: ['KS QS 4S KD 6D'],
      accepts: 'KS QS',
      then: 'AS 2S 7S',
      say: 'Two high cards that touch can drive out the ace: lead one of them.',
      wrong:
        'A lone king does better when someone else leads its suit, and a small card drives out nothing.',
      after: 'The ace took one of the pair, which leaves the other as the highest spade.',
      teaches: ['Not leading from a run of high cards', 'Leading away from a high card'],
    },
    {
      id: 'lead-a-lone-card',
      hands: ['7H 3H 5D 9C 8C 4C'],
      accepts: '5D',
      then: '8D KD 2D',
      say: 'Small trumps win by trumping, so lead the suit that you can run out of soonest.',
      wrong: 'Keep your trumps, and get rid of the suit in which you have only one card.',
      after: 'You have no diamonds left, so you can trump the next one.',
      teaches: ['Not leading a short suit', 'Leading trumps too soon'],
    },
  ),
};

export const WHIST_LESSONS: Lessons = [
  {
    title: 'The rules',
    steps: steps({
      id: 'whist-score',
      winningScore: 2,
      hands: ['AC AH 6D'],
      before: 'AC 2C 3C 4C',
      accepts: 'AH',
      then: '2H 3H 4H',
      say: 'Each trick scores a point, and the first to the score in the corner wins: you need one more, so lead a card that cannot lose.',
      wrong: 'A higher diamond could take that. No card beats the ace of trumps.',
      after: 'You win! If the cards run out before anyone has the score, they are dealt again.',
    }),
  },
  GOOD_HABITS,
];
