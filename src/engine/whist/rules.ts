import type { Ruling } from '../game.ts';
import { quoted } from '../words.ts';
import { cardName, isCard, sorted, SUIT_NAMES, type Card } from './card.ts';
import { dealOfNumber, type Deal } from './deal.ts';
import type { Hands } from './pbn.ts';
import { bySeat, seatAfter, SEATS, type BySeat, type Seat } from './seat.ts';
import type { WhistSettings } from './settings.ts';
import { legalCards, suitLed, winningPlay, type Play, type Trick } from './trick.ts';

/** A deal with the tricks that have been finished in it. */
export interface PlayedDeal extends Deal {
  readonly tricks: readonly Trick[];
}

/** A game of Whist at one moment, hidden cards and all. */
export interface WhistState {
  readonly settings: WhistSettings;
  /** Deals that came from a record. The seed deals any that follow them. */
  readonly recordedDeals: readonly Deal[];
  readonly pastDeals: readonly PlayedDeal[];
  readonly deal: PlayedDeal;
  /** The cards still held. */
  readonly hands: Hands;
  readonly trick: readonly Play[];
  readonly toPlay: Seat;
  readonly scores: BySeat<number>;
  readonly winner: Seat | null;
}

/** A game before its first card. */
export function startWhist(
  settings: WhistSettings,
  recordedDeals: readonly Deal[] = [],
): WhistState {
  return withNextDeal({ settings, recordedDeals, pastDeals: [], scores: [0, 0, 0, 0] });
}

function withNextDeal({
  settings,
  recordedDeals,
  pastDeals,
  scores,
}: Pick<WhistState, 'settings' | 'recordedDeals' | 'pastDeals' | 'scores'>): WhistState {
  const number = pastDeals.length;
  const recorded = recordedDeals[number];
  const { trump, leader, hands } = recorded ?? dealOfNumber(settings, number);
  return {
    settings,
    recordedDeals,
    pastDeals,
    deal: { trump, leader, hands, tricks: [] },
    // A record may list a hand in any order.
    hands: recorded ? bySeat((seat) => sorted(hands[seat])) : hands,
    trick: [],
    toPlay: leader,
    scores,
    winner: null,
  };
}

/** Judges the next card. A human must always follow suit, an NPC only under `enforceRules`. */
export function judgeCard(state: WhistState, answer: unknown): Ruling<Card> {
  const { enforceRules, players } = state.settings;
  return judgeCardBy(state, answer, enforceRules || players[state.toPlay] === 'human');
}

/** Judges the next card, with or without the duty to follow suit. */
export function judgeCardBy(state: WhistState, answer: unknown, mustFollow: boolean): Ruling<Card> {
  if (state.winner !== null) return { refusal: 'The game is over.' };
  if (!isCard(answer)) {
    const shown = typeof answer === 'string' ? quoted(answer) : 'The answer';
    return { refusal: `${shown} is not a card such as QS or TH.` };
  }
  const hand = state.hands[state.toPlay];
  if (!hand.includes(answer)) return { refusal: `${subject(answer)} is not in the hand.` };
  const led = suitLed(state.trick);
  if (mustFollow && led && !legalCards(hand, state.trick).includes(answer)) {
    const duty = `${SUIT_NAMES[led]} were led, so a player who has one must follow suit`;
    return { refusal: `${subject(answer)} cannot be played: ${duty}.` };
  }
  return { move: answer };
}

function subject(card: Card): string {
  return `The ${cardName(card).toLowerCase()} (${card})`;
}

/** Plays a card from the hand of the seat whose turn it is. */
export function playCard(state: WhistState, card: Card): WhistState {
  const { settings, recordedDeals, pastDeals, toPlay: seat } = state;
  let { deal, scores } = state;
  const hands = state.hands.slice() as [...Hands];
  hands[seat] = hands[seat].filter((held) => held !== card);
  let trick = [...state.trick, { seat, card }];
  let toPlay = seatAfter(seat);
  let winner: Seat | null = null;

  if (trick.length === SEATS.length) {
    const taker = winningPlay(trick, deal.trump).seat;
    const tricks = [...deal.tricks, { plays: trick, winner: taker }];
    deal = { trump: deal.trump, leader: deal.leader, hands: deal.hands, tricks };
    scores = bySeat((each) => state.scores[each] + Number(each === taker));
    trick = [];
    toPlay = taker;
    if (scores[taker] >= settings.winningScore) winner = taker;
    else if (hands[taker].length === 0)
      return withNextDeal({ settings, recordedDeals, pastDeals: [...pastDeals, deal], scores });
  }
  // Field by field, because spreading the old state would take most of the time of a move.
  return { settings, recordedDeals, pastDeals, deal, hands, trick, toPlay, scores, winner };
}

/** The most recent finished trick, which may be the last of the deal before. */
export function lastTrick(state: WhistState): Trick | undefined {
  return state.deal.tricks.at(-1) ?? state.pastDeals.at(-1)?.tricks.at(-1);
}

/** The trick that the last card finished, if it finished one. */
export function trickJustWon(state: WhistState): Trick | undefined {
  return state.trick.length === 0 ? lastTrick(state) : undefined;
}

/** The last card played, with its player. */
export function lastPlay(state: WhistState): Play | undefined {
  return state.trick.at(-1) ?? lastTrick(state)?.plays.at(-1);
}

/** Whether the cards have been dealt and none has been played. */
export function isFreshDeal(state: WhistState): boolean {
  return state.deal.tricks.length === 0 && state.trick.length === 0;
}

/** Each deal so far, with its cards in the order of play. */
export function dealsSoFar(state: WhistState): (PlayedDeal & { plays: Card[] })[] {
  return [...state.pastDeals, state.deal].map((deal) => {
    const finished = deal.tricks.flatMap((trick) => trick.plays);
    const plays = deal === state.deal ? [...finished, ...state.trick] : finished;
    return { ...deal, plays: plays.map((play) => play.card) };
  });
}
