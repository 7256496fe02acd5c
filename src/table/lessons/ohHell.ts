import { ohHell } from '../../engine/ohHell/game.ts';
import { startOhHell } from '../../engine/ohHell/rules.ts';
import { ohHellSettings } from '../../engine/ohHell/settings.ts';
import type { Lessons, LessonStep } from './lesson.ts';
import { dealOfStep, FOUR_AT_A_LESSON, trickSteps, type TrickStep } from './tricks.ts';

const TURN_UP = '6H';

/** Each is a game of one deal, with hearts as trumps. */
function steps(...written: TrickStep[]): LessonStep[] {
  return trickSteps(
    ohHell,
    (step) => {
      const deal = { ...dealOfStep(step, 4, 'H', [TURN_UP]), turnUp: TURN_UP, bids: [] } as const;
      return startOhHell(
        ohHellSettings({ ...FOUR_AT_A_LESSON, handSizes: [deal.hands[0].length] }),
        [deal],
      );
    },
    written,
  );
}

export const OH_HELL_LESSONS: Lessons = [
  {
    title: 'The rules',
    steps: steps(
      {
        id: 'bid',
        hands: ['AH KH 3C'],
        accepts: '2',
        then: '0 1 1',
        say: 'In Oh Hell you first bid, which is to say exactly how many tricks you will take: the turned-up card makes hearts trumps, so count your cards that cannot lose.',
        wrong: 'Your ace and king are the best trumps, and must win. Your three should lose.',
        after:
          'Everyone bids once. The top right corner says whether more tricks are bid than there are (overbid), or fewer (underbid).',
      },
      {
        id: 'count-small-trumps',
        hands: ['AS 4S 3S 5H 3H 4C 2C'],
        accepts: '2',
        say: 'In a bigger hand, count each ace, each trump from the jack up, and half of your smaller trumps, which can win once you run out of a suit: make your bid.',
        wrong: 'You have one ace, and two small trumps.',
        after: 'One trick for the ace, and one for the two small trumps.',
        teaches: ['Miscounting a bid'],
      },
      {
        id: 'make-the-bid',
        hands: ['KS 4S'],
        leader: 1,
        before: '0 0 0 1 9S QS 2S',
        accepts: 'KS',
        say: 'You bid one trick, and have none yet: take this one.',
        wrong: 'That loses, and your other card may not get the chance to win.',
        after:
          'Your bid is made: the ring by your name, one for each trick bid, is filled. From now on you want to lose.',
      },
      {
        id: 'lose-on-purpose',
        hands: ['QS 9S'],
        leader: 1,
        before: '1 0 0 0 TS 4S 3S',
        accepts: '9S',
        say: 'A trick too many spoils a bid just as one too few does: you bid none, so lose this one.',
        wrong: 'The queen would beat the ten, and win a trick that you do not want.',
        after: 'You still have no tricks, as you bid.',
        teaches: ['Risking a trick too many'],
      },
      {
        id: 'hook',
        hands: ['AH 2C'],
        leader: 1,
        before: '1 0 0',
        accepts: '2',
        say: 'The dealer, marked D, bids last, and may not make the bids add up to the number of tricks: you deal, so choose another bid.',
        wrong:
          'Your ace of trumps must win, so a bid of none must fail. Your two just might win as well.',
        after: 'Three tricks are bid, and there are only two. So in every deal someone must miss.',
      },
      {
        id: 'oh-hell-score',
        hands: ['AH'],
        leader: 1,
        before: '1 0 0 1 KH 2S 3C',
        accepts: 'AH',
        say: 'Each trick scores a point, and an exact bid 10 more: play your card, and make your bid of one.',
        after:
          'You score 11, and West, who missed, scores 0. Each deal has its own trumps and number of cards, and the highest total wins.',
      },
    ),
  },
  {
    title: 'Counting a bid',
    steps: steps(
      {
        id: 'count-aces',
        hands: ['AS 4S 5D 3D 2C'],
        accepts: '1',
        say: 'Count a trick for each ace, and none for a small card that is not a trump: make your bid.',
        wrong: 'You have one ace, four small cards and no trumps.',
        after: 'You lead first, so your ace is likely to win before anyone can trump it.',
      },
      {
        id: 'count-trumps',
        hands: ['AH KH QH 3C 2C'],
        accepts: '3',
        say: 'A high trump wins whether you like it or not: make your bid.',
        wrong: 'Your three trumps cannot lose, and your two clubs can.',
        after: 'Lose the two clubs early. Led last, even a small card may win.',
      },
      {
        id: 'count-one-card',
        hands: ['KS'],
        leader: 2,
        before: '0 0',
        accepts: '0',
        say: 'With few cards, a high one that is not a trump wins only if its suit is led: North leads, so make your bid.',
        wrong: 'North will probably lead another suit, and then your king loses.',
        after: 'In a small deal, count little but trumps and your own lead.',
      },
    ),
  },
  {
    title: 'Playing to a bid',
    steps: steps(
      {
        id: 'shed-a-high-card',
        hands: ['KS 3S'],
        leader: 1,
        before: '1 0 0 0 AS 5S 7S',
        accepts: 'KS',
        say: 'When you want no more tricks, get rid of your highest card that is sure to lose.',
        wrong: 'Both cards lose to the ace, but a king that you keep may win the next trick.',
        after: 'The king is safely gone, and a three is easy to lose with.',
        teaches: ['Keeping a dangerous card'],
      },
      {
        id: 'spoil-a-bid',
        hands: ['AH 2H'],
        leader: 1,
        before: '0 0 0 1 9H 4H 3H',
        accepts: '2H',
        say: 'Your ace of trumps can make your bid at any time, and West bid none: leave West a trick too many.',
        wrong: 'That would save West, and your two might then win a second trick.',
        after: "West's bid is spoilt, and your ace will take the last trick.",
        teaches: ['Not spoiling a bid'],
      },
    ),
  },
];
