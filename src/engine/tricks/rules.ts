// The rules that all trick games share, for any number of seats.
import type { Ruling } from '../play/rules.ts';
import { counted, quoted } from '../words.ts';
import { cardName, isCard, sorted, SUIT_NAMES, type Card } from './card.ts';
import { nextSeat, seatsOf, type BySeat, type Seat } from './seat.ts';
import type { CardPosition, Hands, Step, TrickDeal, TrickState } from './state.ts';
import { isRevoke, legalCards, suitLed, winningPlay, type Trick } from './trick.ts';

/** Some cards each from the top of a pack. */
export function dealHands(pack: readonly Card[], seatCount: number, size: number): Hands {
  return seatsOf(seatCount).map((seat) => sorted(pack.slice(seat * size, (seat + 1) * size)));
}

/** Why some hands, and any stock, cannot have come from one deal, if they cannot. */
export function faultInHands(hands: Hands, stock: readonly Card[] = []): string | undefined {
  const seen = new Set<Card>();
  for (const card of [...hands.flat(), ...stock]) {
    if (seen.has(card)) return `The ${cardName(card).toLowerCase()} is dealt twice.`;
    seen.add(card);
  }
  const size = hands[0].length;
  const odd = hands.find((hand) => hand.length !== size);
  if (odd)
    return `One hand has ${counted(size, 'card')} and another ${odd.length}; they must be equal.`;
  return size === 0 ? 'Each hand needs at least one card.' : undefined;
}

/** All of a game's state that is not its own to add, as its first deal begins. */
export function firstDeal<Deal extends TrickDeal>(deal: Deal): DealStart<Deal> {
  return {
    pastDeals: [],
    deal: withTricks(deal, []),
    // A record may list a hand in any order.
    hands: deal.hands.map(sorted),
    trick: [],
    toPlay: deal.leader,
    scores: deal.hands.map(() => 0),
    winner: null,
    step: { startsDeal: true },
  };
}

type DealStart<Deal extends TrickDeal> = Omit<
  TrickState<Deal>,
  'settings' | 'recordedDeals' | 'winner' | 'step'
> & { readonly winner: null; readonly step: Step<never> };

/** A game whose deal has ended, with the next one dealt. */
export function withNextDeal<State extends TrickState>(
  ended: State,
  deal: State['recordedDeals'][number],
): State {
  return Object.assign({}, ended, firstDeal(deal), {
    pastDeals: [...ended.pastDeals, ended.deal],
    scores: ended.scores,
    step: {
      play: ended.step.play,
      trick: ended.step.trick,
      startsDeal: true,
      beforeNewDeal: ended,
    },
  });
}

/** The same in a game of a fixed number of deals. After the last, the highest score wins, and a shared one draws. */
export function afterDeal<State extends TrickState>(
  ended: State,
  dealCount: number,
  dealOf: (dealNumber: number) => State['recordedDeals'][number],
): State {
  const { pastDeals, scores } = ended;
  if (pastDeals.length + 1 < dealCount) return withNextDeal(ended, dealOf(pastDeals.length + 1));
  const top = Math.max(...scores);
  const first = scores.indexOf(top);
  return { ...ended, winner: first === scores.lastIndexOf(top) ? first : 'draw' };
}

/** The seat to play, or null once the deal's cards are all played. */
export function seatToPlay({ hands, toPlay }: CardPosition): Seat | null {
  return hands[toPlay].length > 0 ? toPlay : null;
}

/** The cards that the seat to play may choose from. */
export function playableCards({ hands, toPlay, trick }: CardPosition): Card[] {
  return legalCards(hands[toPlay], trick);
}

/** Judges the next card. Unless `mustFollow`, a revoke is let pass. */
export function judgeCard(
  { hands, toPlay, trick, winner = null }: CardPosition & Partial<Pick<TrickState, 'winner'>>,
  answer: unknown,
  mustFollow = true,
): Ruling<Card> {
  if (winner !== null) return { refusal: 'The game is over.' };
  if (!isCard(answer)) {
    const shown = typeof answer === 'string' ? quoted(answer) : 'The answer';
    return { refusal: `${shown} is not a card such as QS or TH.` };
  }
  const hand = hands[toPlay];
  if (!hand.includes(answer)) return { refusal: `${subject(answer)} is not in the hand.` };
  const led = suitLed(trick);
  if (!led || !isRevoke(answer, hand, trick)) return { move: answer };
  if (!mustFollow) return { move: answer, isRevoke: true };
  const duty = `${SUIT_NAMES[led]} were led, so a player who has one must follow suit`;
  return { refusal: `${subject(answer)} cannot be played: ${duty}.` };
}

function subject(card: Card): string {
  return `The ${cardName(card).toLowerCase()} (${card})`;
}

/** The fields that a card changes, when the seat whose turn it is plays it. A trick's winner leads next. */
export function cardPlayed<Position extends CardPosition>(
  { deal, hands: before, trick, toPlay: seat }: Position,
  card: Card,
): CardPosition & Pick<Position, 'deal'> & { readonly step: Step<never> } {
  const hands = before.map((hand, each) =>
    each === seat ? hand.filter((held) => held !== card) : hand,
  );
  const play = { seat, card };
  const plays = [...trick, play];
  if (plays.length < hands.length)
    return { deal, hands, trick: plays, toPlay: nextSeat(seat, hands.length), step: { play } };
  const finished = { plays, winner: winningPlay(plays, deal.trump).seat };
  return {
    deal: withTricks(deal, [...deal.tricks, finished]),
    hands,
    trick: [],
    toPlay: finished.winner,
    step: { play, trick: finished },
  };
}

/** Not by a spread, which is several times slower when it is followed by a field. */
function withTricks<Deal extends object>(
  deal: Deal,
  tricks: readonly Trick[],
): Deal & { tricks: readonly Trick[] } {
  return Object.assign({}, deal, { tricks });
}

/** How many of some tricks each seat has won. */
export function tricksWon(tricks: readonly Trick[], seatCount: number): BySeat<number> {
  return seatsOf(seatCount).map((seat) => tricks.filter(({ winner }) => winner === seat).length);
}
