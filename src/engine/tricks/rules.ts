import type { Ruling } from '../play/game.ts';
import { quoted } from '../words.ts';
import { cardName, isCard, sorted, SUIT_NAMES, type Card } from './card.ts';
import { parsePbn, type Hands } from './pbn.ts';
import { bySeat, type Seat } from './seat.ts';
import type { TrickSettings, TrickState } from './state.ts';
import { isRevoke, suitLed } from './trick.ts';

/** Judges the next card, with or without the duty to follow suit. */
export function judgeCardBy(state: TrickState, answer: unknown, mustFollow: boolean): Ruling<Card> {
  if (state.winner !== null) return { refusal: 'The game is over.' };
  if (!isCard(answer)) {
    const shown = typeof answer === 'string' ? quoted(answer) : 'The answer';
    return { refusal: `${shown} is not a card such as QS or TH.` };
  }
  const hand = state.hands[state.toPlay];
  if (!hand.includes(answer)) return { refusal: `${subject(answer)} is not in the hand.` };
  const led = suitLed(state.trick);
  if (mustFollow && led && isRevoke(answer, hand, state.trick)) {
    const duty = `${SUIT_NAMES[led]} were led, so a player who has one must follow suit`;
    return { refusal: `${subject(answer)} cannot be played: ${duty}.` };
  }
  return { move: answer };
}

function subject(card: Card): string {
  return `The ${cardName(card).toLowerCase()} (${card})`;
}

/** The hands after a seat has played a card. */
export function withoutCard(hands: Hands, seat: Seat, card: Card): Hands {
  const after = hands.slice() as [...Hands];
  after[seat] = hands[seat].filter((held) => held !== card);
  return after;
}

/** The hands of a deal: those that the settings give for the first, or else some cards each of a pack. */
export function handsOf(
  { deal }: TrickSettings,
  dealNumber: number,
  pack: readonly Card[],
  size: number,
): Hands {
  if (dealNumber > 0 || deal === null)
    return bySeat((seat) => sorted(pack.slice(seat * size, (seat + 1) * size)));
  const result = parsePbn(deal);
  if ('fault' in result) throw new RangeError(`The deal setting is wrong. ${result.fault}`);
  return result.hands;
}
