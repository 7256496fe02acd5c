// How `expert` imagines either seat to play the first stage: by its own hand, the prize and the cards
// played, and nothing else.
import { RANKS } from '../../tricks/card.ts';
import {
  above,
  codeFor,
  countOf,
  lowest,
  strengthIn,
  suitIn,
  withoutLowest,
  type CardCode,
} from '../../tricks/search/holding.ts';
import {
  beatsLead,
  holdingOf,
  NO_CARD,
  prizeOf,
  TRUMPS,
  UNPLAYED,
  type FastDeal,
} from './fastDeal.ts';

// The numbers were tuned by self-play. A worth is roughly in tricks, and a table goes by the count of higher cards.
const SIDE_WORTHS = byHigherCards((higher) => 0.89 * 0.59 ** higher);
const TRUMP_WORTHS = byHigherCards((higher) => 0.91 + 0.84 * 0.68 ** higher);
/** What a side card gains by each card of its suit in the hand. */
const FOR_LENGTH = 0.042;
/** What the face-down card is worth. */
const PAR = 0.47;
/** What a trick of the first stage is worth when it scores. */
const SCORING_TRICK = 1;
/** A leader must pay more for a prize, since the opponent sees the bid before answering it. */
const LEADERS_CAUTION = 0.26;
/** How far a lead tends to win the trick, or to make the opponent pay for it. */
const PULLS = byHigherCards((higher) => 2.3 * 0.79 ** higher);
/** How far each lower card that is still out lets the opponent refuse a poor prize. */
const FOR_A_WAY_OUT = 0.22;
/** Against leading a side suit, for each card of it held; and in favour, for each still out. */
const FOR_HELD = 0.105;
const FOR_OUT = 0.019;

function byHigherCards(valueFor: (higher: number) => number): Float64Array {
  return Float64Array.from(RANKS, (_, higher) => valueFor(higher));
}

/** What a card is worth to the seat to play. */
function worthOf(deal: FastDeal, card: CardCode): number {
  const suit = suitIn(card);
  const higher = countOf(above(holdingOf(deal, UNPLAYED, suit), strengthIn(card)));
  if (suit === TRUMPS) return TRUMP_WORTHS[higher] as number;
  return (SIDE_WORTHS[higher] as number) + FOR_LENGTH * countOf(holdingOf(deal, deal.toPlay, suit));
}

/** What winning the trick is worth. The prize counts twice, since the opponent would have it otherwise. */
export function stakeOf(deal: FastDeal, allTricks: boolean): number {
  const stake = 2 * (worthOf(deal, prizeOf(deal)) - PAR) + (allTricks ? SCORING_TRICK : 0);
  return deal.led === NO_CARD ? stake - LEADERS_CAUTION : stake;
}

/** What a card may bring of the stake, less what it is worth to keep. */
export function meritOf(deal: FastDeal, card: CardCode, stake: number): number {
  if (deal.led !== NO_CARD) return (beatsLead(card, deal.led) ? stake : 0) - worthOf(deal, card);
  const suit = suitIn(card);
  const own = holdingOf(deal, deal.toPlay, suit);
  const out = holdingOf(deal, UNPLAYED, suit) ^ own;
  const higher = countOf(above(out, strengthIn(card)));
  const waysOut = stake < 0 ? countOf(out) - higher : 0;
  const pull = (PULLS[higher] as number) + FOR_A_WAY_OUT * waysOut;
  const shape = suit === TRUMPS ? 0 : FOR_OUT * countOf(out) - FOR_HELD * countOf(own);
  return pull * stake + shape - worthOf(deal, card);
}

/** The legal card of most merit. */
export function instinctiveCard(deal: FastDeal, allTricks: boolean): CardCode {
  const { led, toPlay } = deal;
  const stake = stakeOf(deal, allTricks);
  const follows = led !== NO_CARD && holdingOf(deal, toPlay, suitIn(led)) !== 0;
  let best = NO_CARD;
  let most = -Infinity;
  for (let suit = 0; suit < 4; suit++) {
    if (follows && suit !== suitIn(led)) continue;
    for (let rest = holdingOf(deal, toPlay, suit); rest !== 0; rest = withoutLowest(rest)) {
      const card = codeFor(suit, lowest(rest));
      const merit = meritOf(deal, card, stake);
      if (merit <= most) continue;
      best = card;
      most = merit;
    }
  }
  return best;
}
