import { inWords, type Explanation, type Sentences } from '../../play/reason.ts';
import { rankName, suitNoun, suitOf, type Card } from '../../tricks/card.ts';
import { moveInWords as the } from '../../tricks/moveText.ts';
import { capitalised, either, spelt, speltCount } from '../../words.ts';
import type { Count, Deed, Mistake, Purpose } from './find.ts';

const The = (card: Card): string => capitalised(the(card));
const thePrize = (prize: Card): string => `the prize, ${the(prize)}`;
const isPoor = (prize: Card): string => `most unseen cards are better than ${thePrize(prize)}`;
const wasPoor = (prize: Card): string => `Most unseen cards were better than ${thePrize(prize)}.`;
const withPoint = (scores: boolean): string => (scores ? 'a point and ' : '');

/** Each as it follows the card, and as it follows "would". */
const DEEDS: Record<Deed, readonly [present: string, plain: string]> = {
  wins: ['wins this trick', 'win the trick'],
  loses: ['gives up this trick', 'give up the trick'],
  drawsTrump: ['wins this trick and draws a trump', 'win the trick and draw a trump'],
  forcesTrump: [
    'makes the opponent spend a trump or lose this trick',
    'make the opponent spend a trump or lose the trick',
  ],
  forcesHigher: [
    'makes the opponent spend a higher card or lose this trick',
    'make the opponent spend a higher card or lose the trick',
  ],
};

const share = ({ tricks, left }: Count): string =>
  `${tricks === 0 ? 'none' : tricks === left ? 'all' : tricks} of the last ${left} tricks`;

/** A sentence whose subject is the card. It says "you" to nobody, so it suits any seat. */
export function sayPurpose(purpose: Purpose, card: Card): string {
  const predicates: Sentences<Purpose> = {
    forced: () => 'is the only card that may be played',
    mustWin: ({ prize }) => `has to win ${thePrize(prize)}: no card that may be played would lose`,
    winsPrize: ({ prize, scores }) => `wins ${withPoint(scores)}${thePrize(prize)}`,
    cannotWin: ({ prize }) =>
      `is given up, since no card that may be played can win ${thePrize(prize)}`,
    refusesPrize: ({ prize }) => `loses the trick on purpose: ${isPoor(prize)}`,
    keepsWinner: ({ prize, winner }) =>
      `gives up ${thePrize(prize)}: winning it would cost ${the(winner)}`,
    offersPrize: ({ prize }) => `invites the opponent to win the trick: ${isPoor(prize)}`,
    bidsForPrize({ prize, higher, isTrump }) {
      const threats = [
        ...higher.map((each) => `the ${rankName(each)}`),
        ...(isTrump ? [] : ['a trump']),
      ];
      return threats.length === 0
        ? `is sure to win ${thePrize(prize)}`
        : `bids for ${thePrize(prize)}: only ${either(threats)} can beat it`;
    },
    setsPrice: ({ prize, isTrump }) =>
      `makes the opponent spend a higher ${isTrump ? 'trump' : `${suitNoun(suitOf(card))} or a trump`} to win ${thePrize(prize)}`,
    counted: (count) => `${DEEDS[count.deed][0]}. With perfect play, that brings ${share(count)}`,
  };
  return `${The(card)} ${predicates[purpose.kind](purpose as never)}.`;
}

/** Words a mistake for the seat that made it. */
export function explainMistake(mistake: Mistake | undefined): Explanation {
  return inWords(mistake, HEADINGS, SENTENCES);
}

export const HEADINGS: Record<Mistake['kind'], string> = {
  prizeMissed: 'Passing up a good prize',
  weakBid: 'Passing up a good prize',
  poorPrizeWon: 'Winning a poor prize',
  easyToRefuse: 'Winning a poor prize',
  prizeTooDear: 'Paying too much for a prize',
  cheaperReply: 'Wasting a high card',
  dearLead: 'Wasting a high card',
  miscounted: 'Miscounting the last tricks',
};

const SENTENCES: Sentences<Mistake> = {
  prizeMissed: ({ better, prize, scores }) =>
    `${The(better)} would win ${withPoint(scores)}${thePrize(prize)}.`,
  poorPrizeWon: ({ better, prize }) =>
    `${wasPoor(prize)} ${The(better)} would lose the trick, and bring you the face-down card.`,
  prizeTooDear: ({ better, worse, prize }) =>
    `Winning ${the(prize)} cost you ${the(worse)}. ${The(better)} would keep it, and bring you the face-down card.`,
  cheaperReply: ({ better, worse, prize, wins }) =>
    wins
      ? `${The(better)} was enough to win ${the(prize)}, and would save ${the(worse)} for later.`
      : `${The(worse)} could not win ${the(prize)}, and ${the(better)} would be cheaper to give up.`,
  weakBid: ({ better, worse, prize, few, many }) =>
    `${The(better)} was a stronger bid for ${the(prize)} than ${the(worse)}: ${speltCount(few, 'higher card')} still out, against ${spelt(many)}.`,
  dearLead: ({ better, worse, prize, isPoor }) =>
    isPoor
      ? `${wasPoor(prize)} Leading ${the(better)} would save ${the(worse)} for later.`
      : `${The(better)} would be a cheaper try for ${the(prize)}, and would save ${the(worse)} for later.`,
  easyToRefuse: ({ better, worse, prize, few, many }) =>
    `${wasPoor(prize)} ${The(better)} was likelier to lose the trick than ${the(worse)}: ${speltCount(few, 'lower card')} still out, against ${spelt(many)}.`,
  miscounted: (count) =>
    `${The(count.better)} would ${DEEDS[count.deed][1]}. With perfect play it brings ${share(count)}, and ${the(count.worse)} ${count.fewer === 0 ? 'none' : `only ${count.fewer}`}.`,
};
