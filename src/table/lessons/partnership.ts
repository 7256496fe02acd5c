import { partnershipWhist } from '../../engine/partnership/game.ts';
import { startPartnership } from '../../engine/partnership/rules.ts';
import { partnershipSettings } from '../../engine/partnership/settings.ts';
import type { Lessons, LessonStep } from './lesson.ts';
import { dealOfStep, FOUR_AT_A_LESSON, trickSteps, type TrickStep } from './tricks.ts';

const SETTINGS = {
  ...FOUR_AT_A_LESSON,
  names: ['You', 'West', 'Partner', 'East'],
  seed: 'lesson 13',
  dealer: 3,
} as const;

/** Spades are trumps. A step that lists no hands is the seed's deal. */
function steps(...written: TrickStep[]): LessonStep[] {
  return trickSteps(
    partnershipWhist,
    (step) =>
      startPartnership(
        partnershipSettings(SETTINGS),
        step.hands && [{ ...dealOfStep(step, 4, 'S'), turnUp: null }],
      ),
    written,
  );
}

const THREE_TRUMPS = '8S 6S 2S';
const MINOR_SUITS = 'QD 9D 7D 5D 3D JC 4C';
const PARTNER_CALLS = 'AH 2H 7H 4H KH 6H 3H 8H';

export const PARTNERSHIP_LESSONS: Lessons = [
  {
    title: 'The rules',
    steps: steps(
      {
        id: 'partners',
        hands: ['KD 3D'],
        leader: 1,
        before: '5D QD 9D',
        accepts: '3D',
        say: "The player opposite is your partner, and your tricks count together: your partner's queen is winning, so play low.",
        wrong: 'Your partner is winning the trick already, so that would waste your king.',
        after: "The trick is your side's, and your king may win another.",
        teaches: ["Taking your partner's trick"],
      },
      {
        id: 'turn-up',
        say: "Everyone gets 13 cards, and the dealer, marked D, turns up the last to make its suit trumps: you are on the dealer's left, so lead any card.",
        after: 'Diamonds stay trumps for all 13 tricks. Then the next player deals.',
      },
      {
        id: 'odd-tricks',
        before: 51,
        accepts: 'AS',
        say: 'The side with more tricks scores a point for each one over six: yours has seven, so take the last.',
        after: 'Eight tricks score 2 points. The first side to 5 points wins the game.',
      },
    ),
  },
  {
    title: 'What to lead',
    steps: steps(
      {
        id: 'openingLead',
        hands: [`${THREE_TRUMPS} KH 7H 4H ${MINOR_SUITS}`],
        accepts: '3D',
        say: 'Partners may not talk, so they agree what cards mean: begin the deal with the lowest card of your longest suit.',
        wrong: 'Diamonds are your longest suit, and its lowest card tells your partner so.',
        after: 'Your partner now expects length in diamonds, and will try to lead them back.',
        teaches: ['Not leading a long suit'],
      },
      {
        id: 'newSuit',
        hands: [`${THREE_TRUMPS} AH 9H 8H KD QD 7D 5D 3D JC 4C`],
        leader: 1,
        before: '2H 3H JH AH',
        accepts: 'KD',
        say: 'The ace, king, queen and jack are honours, and from two that are next in rank you lead the higher: lead your diamonds.',
        wrong:
          'From the king and queen, lead the king: it drives out the ace, and shows the queen.',
        after: 'Your king tells your partner that you hold the queen.',
      },
      {
        id: 'returnSuit',
        hands: [`${THREE_TRUMPS} AH 4H QD 9D 7D 5D JC 8C 4C 2C`],
        leader: 2,
        before: '2H 5H AH 3H',
        accepts: '4H',
        say: 'Your partner began with a heart, and you won the trick: return that suit.',
        wrong: "Your partner's lead showed long hearts, and you have no strong suit of your own.",
        after: "Each round of hearts brings your partner's small ones nearer to winning.",
        teaches: ['Not leading for your partner'],
      },
      {
        id: 'longTrumps',
        hands: ['KS 8S 6S 4S 2S JH 8H 4H 2H 9D 7D 6D 4C'],
        accepts: '2S',
        say: 'With five or more trumps, lead your lowest, so that the opponents run out of them first.',
        wrong: 'You hold five spades, which are trumps, so lead the lowest of them.',
        after: 'A lead of trumps asks your partner to lead them back.',
      },
      {
        id: 'returnTrumps',
        hands: ['AS 5S KH QH JH 4H 2H 9D 7D 5D 3D 2D 4C'],
        leader: 2,
        before: '2S 3S AS 4S',
        accepts: '5S',
        say: 'Your partner led a trump, and you won the trick: lead one back at once.',
        wrong: "However good your own suit is, a partner's lead of trumps comes first.",
        after: "Once the opponents' trumps are gone, nobody on their side can trump your hearts.",
      },
    ),
  },
  {
    title: 'Following and calling',
    steps: steps(
      {
        id: 'secondLow',
        hands: [`${THREE_TRUMPS} KH 9H 4H ${MINOR_SUITS}`],
        leader: 3,
        before: '2H',
        accepts: '4H',
        then: 'JH AH',
        say: "When you are second to play, play low, because your partner plays last: follow to East's small heart.",
        wrong: 'West could beat that card. Your partner will see all three before choosing.',
        after: 'Your partner took the trick, and your king is now the highest heart.',
      },
      {
        id: 'thirdHigh',
        hands: [`${THREE_TRUMPS} KH 9H 3H ${MINOR_SUITS}`],
        leader: 2,
        before: '2H JH',
        accepts: 'KH',
        then: '5H',
        say: "When you are third to play, play high, because it is your side's last chance: follow to your partner's small heart.",
        wrong: "That leaves the trick to East's jack.",
        after: 'The king wins. Had West taken it, that would at least have cost the ace.',
      },
      {
        id: 'save-a-trump',
        hands: ['KS QS 6S 2S KD 9D 7D 5D 3D 2D AC KC QC'],
        leader: 3,
        before: '4H',
        accepts: '2D 3D',
        then: '9H AH',
        say: 'With four or more trumps, do not spend one on a small card that your partner may beat: throw your lowest diamond.',
        wrong: 'Your partner plays last, so keep your trumps and your high cards.',
        after: 'Your partner took the trick, and you still have all four trumps.',
        teaches: ['Trumping too soon'],
      },
      {
        id: 'call',
        hands: ['KS JS 8S 6S 2S QH 7H 3H 9D 7D 5D JC 4C'],
        leader: 3,
        before: 'AH',
        accepts: '7H',
        say: 'With five trumps, ask your partner to lead them by playing a middling card now and a lower one later: play your seven.',
        wrong:
          'Play the seven now and the three next time. The queen is too good to spend on a signal.',
        after:
          'When your three follows the seven, your partner will lead trumps. This is called a call for trumps.',
      },
      {
        id: 'answerCall',
        hands: ['QS 7S 4S AH KH 9H 5H 9D 7D 5D 3D JC 4C'],
        before: PARTNER_CALLS,
        accepts: 'QS',
        say: 'Your partner played the seven of hearts and then the three, which calls for trumps: from three or fewer, lead the highest.',
        wrong: 'Answer the call at once, with the highest of your three spades.',
        after: 'Your partner, who holds five trumps or more, now knows where the queen is.',
      },
    ),
  },
  {
    title: 'Drawing trumps',
    steps: steps(
      {
        id: 'draw-trumps',
        hasOpenHands: true,
        hands: ['AS KS AH KH', '3S 2S 3D 2D', '5C 4C 3C 2C', '3H 2H 5D 4D'],
        accepts: 'AS KS',
        say: 'West has no hearts, and two small trumps: find the best lead for all four tricks.',
        wrong: "West would trump that. Take West's trumps away first.",
        after: 'West had to follow with a trump. This is called drawing trumps.',
        teaches: ['Not drawing trumps'],
      },
      {
        id: 'draw-the-last-trump',
        hasOpenHands: true,
        hands: ['AS KS AH KH', '3S 2S 3D 2D', '5C 4C 3C 2C', '3H 2H 5D 4D'],
        before: 'AS 2S 2C 4D',
        accepts: 'KS',
        say: 'Count the trumps that are still out, and find the best lead.',
        wrong: 'West still has one trump, and would use it.',
        after: 'No trumps are left, so both of your hearts will win.',
      },
    ),
  },
  {
    title: 'The finesse',
    steps: steps(
      {
        id: 'finesse',
        hasOpenHands: true,
        hands: ['AH QH', '7H 6H', '3H 2H', 'KH 5H'],
        leader: 2,
        before: '3H 5H',
        accepts: 'QH',
        say: 'East has the king, but has already played: find the best card for two tricks.',
        wrong: "Then East's king would take your queen. West cannot beat the queen now.",
        after:
          'East kept the king back, so your queen won. That is a finesse. With hidden hands it works about half of the time.',
      },
      {
        id: 'lead-towards',
        hasOpenHands: true,
        hands: ['3H 2H 4C', 'KH 5H 5C', 'AH QH 3C', 'AC KC QC'],
        accepts: '3H 2H',
        then: '5H QH QC',
        say: "A finesse needs the king to play first: find the best lead towards your partner's ace and queen.",
        wrong: 'East would win all three tricks with clubs.',
        after:
          'West played low, so the queen won. Had West played the king, the ace would have taken it.',
      },
    ),
  },
];
