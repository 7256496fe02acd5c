// Guesses at the opponent's hand and the stock that explain how the opponent has played.
import type { Random } from '../../play/player.ts';
import { SUITS, type Card } from '../../tricks/card.ts';
import { FULL_SUIT, suitIn, type CardCode } from '../../tricks/search/holding.ts';
import { guessCards } from '../../tricks/world.ts';
import type { GermanKnowledge } from '../player.ts';
import { HAND_SIZE } from '../stock.ts';
import { codeOf, fastDealOf, NO_CARD, toggle, UNPLAYED, type FastDeal } from './fastDeal.ts';
import { meritOf, stakeOf } from './instinct.ts';

/** How likely a player is to pass over a card of far more merit: people have ideas of their own. */
const DOUBT = 0.1;
/** The gap in merit that a player tends to notice. Leads are more a matter of taste. */
const BLUR = { lead: 0.4, reply: 0.15 };
/** The odds of a revoke. They are not nil, so that a first guess which supposes one can be mended. */
const REVOKE = 1e-12;
/** The sweeps that it takes to forget the first guess. */
const WARM_UP = 50;
/** When a card of the stock reaches the opponent, as far as the play so far can tell. */
const NEVER = HAND_SIZE;

/** A card that the opponent played in the first stage, and what everyone could see as it did. */
interface Turn {
  readonly card: CardCode;
  readonly seen: FastDeal;
}

/**
 * Gives a series of guesses. Each card that came face down has a place: in the opponent's first hand,
 * among its draws, or in the stock. Cards change places by the odds that they would have been kept.
 */
export function guesser(knowledge: GermanKnowledge, random: Random): () => FastDeal {
  const { opponent, tricks, trump, rules } = knowledge;
  const coded = (card: Card): CardCode => codeOf(card, trump);
  const now = fastDealOf(knowledge.positionOf(guessCards(knowledge, random)));
  const turns = turnsOf(knowledge, now);
  const prizes = tricks.map((_, trick) => coded(knowledge.prizeOf(trick) as Card));
  const played = turns.map(({ card }) => card).filter((card) => !prizes.includes(card));
  const cards = [...played, ...SUITS.flatMap((suit) => knowledge.hidden(suit)).map(coded)];
  const draws = tricks.flatMap(({ winner }, trick) => (winner === opponent ? [] : trick + 1));
  const arrivals = cards.map((_, at) => (at < HAND_SIZE ? 0 : (draws[at - HAND_SIZE] ?? NEVER)));
  const odds: Float64Array[] = [];
  for (const card of cards) odds[card] = oddsByArrival(card, turns, rules.allTricks);
  const oddsOf = (from: number, to: number): number =>
    (odds[cards[from] as CardCode] as Float64Array)[arrivals[to] as number] as number;

  const sweep = (): void =>
    cards.forEach((card, one) => {
      const other = Math.floor(random() * cards.length);
      const before = oddsOf(one, one) * oddsOf(other, other);
      if (random() * before >= oddsOf(one, other) * oddsOf(other, one)) return;
      cards[one] = cards[other] as CardCode;
      cards[other] = card;
    });
  for (let count = 0; count < WARM_UP; count++) sweep();

  // The cards played are put in now, and so are taken out again below.
  const known = now.holdings.slice().fill(0, 4 * opponent, 4 * opponent + 4);
  for (const card of [...knowledge.shown.map(({ card }) => coded(card)), ...played])
    toggle(known, opponent, card);
  const drawn = HAND_SIZE + draws.length;
  return () => {
    sweep();
    const holdings = known.slice();
    for (let at = 0; at < drawn; at++) toggle(holdings, opponent, cards[at] as CardCode);
    const stock = cards.slice(drawn);
    stock.push(now.stock.at(-1) as CardCode);
    return { ...now, holdings, stock };
  };
}

function turnsOf(knowledge: GermanKnowledge, now: FastDeal): Turn[] {
  const { deal, opponent, trump } = knowledge;
  const holdings = now.holdings.map((_, at) => (at < 4 * UNPLAYED ? 0 : FULL_SUIT));
  const cards = deal.plays.map(({ card }) => codeOf(card, trump));
  return cards.flatMap((card, move) => {
    const seen = {
      ...now,
      holdings: holdings.slice(),
      stock: [NO_CARD, codeOf(knowledge.prizeOf(move >> 1) as Card, trump)],
      tricksLeft: 1,
      led: move % 2 === 0 ? NO_CARD : (cards[move - 1] as CardCode),
      toPlay: opponent,
    };
    toggle(holdings, UNPLAYED, card);
    return deal.plays[move]?.seat === opponent ? { card, seen } : [];
  });
}

/** For each trick before which a card may have reached the opponent, the odds that it was kept as long as it was. */
function oddsByArrival(card: CardCode, turns: readonly Turn[], allTricks: boolean): Float64Array {
  const playedAt = turns.findIndex((turn) => turn.card === card);
  const odds = new Float64Array(NEVER + 1).fill(1, 0, playedAt < 0 ? undefined : playedAt + 1);
  for (let trick = (playedAt < 0 ? turns.length : playedAt) - 1; trick >= 0; trick--)
    odds[trick] =
      (odds[trick + 1] as number) * oddsOfKeeping(card, turns[trick] as Turn, allTricks);
  return odds;
}

function oddsOfKeeping(kept: CardCode, { card, seen }: Turn, allTricks: boolean): number {
  const follows = (each: CardCode): boolean => suitIn(each) === suitIn(seen.led);
  if (follows(kept) !== follows(card)) return follows(kept) ? REVOKE : 1;
  const stake = stakeOf(seen, allTricks);
  const edge = meritOf(seen, kept, stake) - meritOf(seen, card, stake);
  return (
    DOUBT + (1 - DOUBT) / (1 + Math.exp(edge / (seen.led === NO_CARD ? BLUR.lead : BLUR.reply)))
  );
}
