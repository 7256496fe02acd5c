import { bestBy } from '../../ranking.ts';
import { ofSuit, strengthOf, suitOf, type Card } from '../card.ts';
import type { CreateWhistPlayer, WhistView } from '../player.ts';
import { Knowledge } from './knowledge.ts';
import { chanceToWin, higherCardsOut } from './odds.ts';

export const W = {
  tBase: 0.45,
  tDecay: 0.7,
  tTop: 0.35,
  tGuard: 0.1,
  tLong: 0,
  sTop: 0.45,
  sDecay: 0.6,
  sSafe: 0.75,
  sRound: 0.2,
  rank: 0.3,
  short: 0.1,
  shortLead: 0.1,
  hope: 0.3,
  leadT: 0,
  urgent: 0.1,
  second: 0,
  early: 0,
};

/** Remembers every card, and plays the one that gains most now for what it gives up later. */
export const createSmart: CreateWhistPlayer = (place) => {
  const knowledge = new Knowledge(place);
  return {
    observe: (event) => knowledge.observe(event),
    choose: (view) => bestBy(view.legal, (card) => merit(knowledge, view, card)),
  };
};

function merit(knowledge: Knowledge, view: WhistView, card: Card): number {
  const win = chanceToWin(knowledge, view.trick, card);
  const isTrump = suitOf(card) === view.trump;
  const higher = higherCardsOut(knowledge, card);
  const length = ofSuit(view.hand, suitOf(card)).length;
  const out = knowledge.stillOut(suitOf(card)).length;
  const own = ofSuit(view.hand, suitOf(card)).indexOf(card);
  const lower = length - own - 1;
  const trumps = ofSuit(view.hand, view.trump).length;
  const lead = view.trick.length === 0;
  const safe = Math.max(0, Math.min(1, (out - 3 * W.sRound * 3 * (higher + own)) / 9));
  const worth = isTrump
    ? W.tBase +
      W.tTop * W.tDecay ** higher +
      (lower >= higher ? W.tGuard : 0) +
      (W.tLong * (length - out / 3)) / 3 +
      (W.early * view.hand.length) / 13
    : W.sTop * W.sDecay ** higher * (1 - W.sSafe + W.sSafe * safe);
  const short = !isTrump && trumps > 0 ? (lead ? W.shortLead : W.short) / length : 0;
  const hope = (lead ? W.hope : W.hope + W.second) * (Math.sqrt(win) - win);
  return (
    win +
    hope -
    worth +
    short -
    (W.rank * strengthOf(card)) / 60 -
    (isTrump && lead ? W.leadT : 0) +
    (!isTrump && lead ? W.urgent * win : 0)
  );
}
