import { inWords, type Explanation, type Sentences } from '../../play/reason.ts';
import { capitalised, either, pronounOf, spelt, speltCount } from '../../words.ts';
import { rankName, SUIT_NAMES, suitNoun, suitOf, type Card } from '../card.ts';
import { placeName, seatAfter } from '../fourSeats.ts';
import { moveInWords as the } from '../moveText.ts';
import type { Seat } from '../seat.ts';
import type { TrickState } from '../state.ts';
import type { CardReason } from './find.ts';

/** Words a reason for the seat to move. Only that seat, the trumps and the players' names come from the state. */
export function explainCard(reason: CardReason | undefined, state: TrickState): Explanation {
  return inWords(reason, HEADINGS, sentencesAt(state));
}

export const HEADINGS: Record<CardReason['kind'], string> = {
  sureTrick: 'Passing up a trick',
  missedRuff: 'Passing up a trick',
  master: 'Holding back a winner',
  tooLow: 'Playing too low',
  shownOut: 'Running into a trump',
  fewLeft: 'Running into a trump',
  overtrumped: 'Running into a trump',
  honourExposed: 'Playing a high card too soon',
  winnerCanWait: 'Playing a high card too soon',
  partnerRuffs: 'Not leading for your partner',
  partnersSuit: 'Not leading for your partner',
  drawTrumps: 'Not drawing trumps',
  trumpLed: 'Leading trumps too soon',
  shortSuit: 'Not leading a short suit',
  sequence: 'Not leading from a run of high cards',
  ledAway: 'Leading away from a high card',
  longSuit: 'Not leading a long suit',
  revoke: 'Not following suit',
  partnerWinning: "Taking your partner's trick",
  cheaperWinner: 'Wasting a high card',
  lostAnyway: 'Wasting a high card',
  topTrumpSpent: 'Trumping too soon',
  partnerToPlay: 'Trumping too soon',
  trumpSpent: 'Trumping too soon',
  winnerThrown: 'Throwing away the wrong card',
  guardLost: 'Throwing away the wrong card',
  suitEmptied: 'Throwing away the wrong card',
  likelierLoser: 'Throwing away the wrong card',
};

const The = (card: Card): string => capitalised(the(card));
const suitName = (card: Card): string => SUIT_NAMES[suitOf(card)];
const anyOf = (cards: Card[]): string => either(cards.map((card) => `the ${rankName(card)}`));
const only = (count: number, noun: string): string =>
  `${count === 0 ? '' : 'only '}${speltCount(count, noun)}`;

function sentencesAt({ deal, toPlay, settings: { names } }: TrickState): Sentences<CardReason> {
  /** "spade", or "trump". */
  const oneLike = (card: Card): string =>
    suitOf(card) === deal.trump ? 'trump' : suitNoun(suitOf(card));
  // A reason says "you" to the seat to move, so nobody else may be "You" or "Me", and no opponent "Partner".
  const nameOf = (seat: Seat): string =>
    pronounOf(names[seat]) || (names[seat] === 'Partner' && seat !== seatAfter(toPlay, 2))
      ? placeName(seat, names.length)
      : names[seat];
  const shortening = ({ better, held }: { better: Card; held: number }): string =>
    held === 1
      ? `${The(better)} was your last ${oneLike(better)}: with it gone, you could trump ${suitName(better)}.`
      : `${The(better)} would leave you with one ${oneLike(better)}, so you could soon trump ${suitName(better)}.`;

  return {
    sureTrick: ({ better, isLast, drawsTrumps }) =>
      isLast
        ? `${The(better)} would win the trick, with no opponent left to play.`
        : `${The(better)} was sure to win the trick${drawsTrumps ? ', and would draw trumps' : ''}: no opponent could beat it.`,
    master: ({ better }) =>
      `Only a trump could beat ${the(better)}, and that risk grows the longer it waits.`,
    tooLow: ({ better, worse, left, holder, few, many }) =>
      holder === 'opponent'
        ? `${The(worse)} could not beat the ${rankName(left)}. The ${rankName(better)} could, with ${only(few, `higher ${oneLike(better)}`)} still out.`
        : `${capitalised(speltCount(many, oneLike(better)))} still out could beat ${holder === 'self' ? 'the' : "your partner's"} ${rankName(left)}, but ${few === 0 ? 'none' : `only ${spelt(few)}`} could beat the ${rankName(better)}.`,
    shownOut: ({ worse, seat, isSmall }) =>
      `${nameOf(seat)} had shown out of ${suitName(worse)}, so ${isSmall ? 'leading one could give away a trick to a small trump' : `the ${rankName(worse)} could be trumped`}.`,
    fewLeft: ({ worse, out }) =>
      `${capitalised(only(out, oneLike(worse)))} ${out === 1 ? 'was' : 'were'} still out, so ${the(worse)} could well be trumped.`,
    overtrumped: ({ better, worse, seat, led, isRiskShared }) =>
      `${nameOf(seat)} had shown out of ${SUIT_NAMES[led]}, so ${the(worse)} could be overtrumped${isRiskShared ? ` more easily than the ${rankName(better)}` : ''}.`,
    honourExposed: ({ worse, higher }) =>
      `${The(worse)} could fall to ${anyOf(higher)}, which ${higher.length === 1 ? 'was' : 'were'} still out.`,

    partnerRuffs: ({ better }) =>
      `Your partner had shown out of ${suitName(better)}, and might trump a lead of them.`,
    partnersSuit: ({ better }) =>
      `Your partner's first lead was a ${oneLike(better)}, which often shows a suit worth leading back.`,
    drawTrumps: ({ held, out }) =>
      `You had ${speltCount(held, 'trump')}, with ${spelt(out)} still out. Leading one would leave the others fewer to trump with.`,
    trumpLed: ({ worse, suit }) =>
      `You had no ${SUIT_NAMES[suit]}, so ${the(worse)} could be kept to trump them.`,
    shortSuit: shortening,
    sequence: ({ better, next, higher }) =>
      `${The(better)} could drive out ${anyOf(higher)}, and bring your ${rankName(next)} nearer to winning.`,
    ledAway: ({ honour, highest }) =>
      `${The(highest)} was still out, so your ${rankName(honour)} would do better if someone else led ${suitName(honour)}.`,
    longSuit: ({ better, held }) =>
      `You had ${spelt(held)} ${suitName(better)}. Leading them would use up the others' ${suitName(better)}, so that your small ones might win.`,

    revoke: ({ led }) =>
      `You had ${SUIT_NAMES[led]}, the suit led, and the rules say to follow suit.`,
    partnerWinning: ({ top }) => `Your partner was already winning the trick, with ${the(top)}.`,
    missedRuff: ({ better, led }) =>
      `You had no ${SUIT_NAMES[led]}, so ${the(better)} could trump the trick.`,
    cheaperWinner: ({ better, worse, top, isSure }) =>
      `${The(better)} was enough to ${isSure ? 'win the trick' : `beat ${the(top)}`}, and would save the ${rankName(worse)} for later.`,
    lostAnyway: ({ better, worse, top }) =>
      `${The(worse)} could not beat ${the(top)}, and ${the(better)} would be cheaper to give up.`,
    winnerCanWait: ({ worse, top, rival }) =>
      `${The(worse)} would be spent on the ${rankName(top)}, when it could wait to catch the ${rankName(rival)}.`,
    topTrumpSpent: ({ better, worse }) =>
      `No trump still out could beat ${the(worse)}, so it could wait while you throw away ${the(better)}.`,
    partnerToPlay: ({ top }) =>
      `Your partner was still to play, and might beat ${the(top)} without costing you a trump.`,
    trumpSpent: ({ better, held }) =>
      `Trumping would cost ${held === 1 ? 'your last trump' : `one of your ${speltCount(held, 'trump')}`}, when you could throw away ${the(better)}, which might never win a trick.`,

    winnerThrown: ({ worse }) =>
      `No ${oneLike(worse)} still out could beat ${the(worse)}, so it might win a later trick.`,
    guardLost: ({ worse, guarded, higher }) =>
      `Without ${the(worse)} to guard it, your ${rankName(guarded)} could fall to ${anyOf(higher)}.`,
    suitEmptied: shortening,
    likelierLoser: ({ better, worse, few, many }) =>
      `${The(worse)} was nearer to winning a trick than ${the(better)}: ${speltCount(few, 'higher card')} still out, against ${spelt(many)}.`,
  };
}
