import { explain, type Explanation } from '../../play/judgement.ts';
import type { Card } from '../card.ts';
import { TENSES, type Tense } from './choice.ts';
import * as dangers from './dangers.ts';
import * as discards from './discards.ts';
import * as following from './following.ts';
import * as leading from './leading.ts';
import type { Sight } from './sight.ts';
import * as winners from './winners.ts';

// Several reasons often hold. Each list has the plainest first, and the rules of thumb last.

const ON_LEAD = [
  dangers.shownOut,
  leading.partnerRuffs,
  winners.sureTrick,
  dangers.fewLeft,
  winners.master,
  leading.drawTrumps,
  leading.sequence,
  leading.shortSuit,
  leading.partnersSuit,
  leading.trumpLed,
  leading.ledAway,
  dangers.honourExposed,
  winners.tooLow,
  leading.longSuit,
];

const ON_FOLLOWING = [
  following.revoke,
  following.partnerWinning,
  dangers.shownOut,
  dangers.overtrumped,
  winners.sureTrick,
  following.missedRuff,
  winners.master,
  following.cheaperWinner,
  discards.winnerThrown,
  following.lostAnyway,
  dangers.fewLeft,
  dangers.honourExposed,
  discards.guardLost,
  winners.tooLow,
  following.topTrumpSpent,
  following.partnerToPlay,
  discards.suitEmptied,
  following.trumpSpent,
  discards.likelierLoser,
  following.winnerCanWait,
];

/** Why a card is better than one of some others, which a search has found to be worse. */
export function explainCard(
  sight: Sight,
  better: Card,
  worseCards: readonly Card[],
  tense: Tense,
): Explanation {
  const choices = worseCards.map((worse) => ({ ...TENSES[tense], sight, better, worse }));
  return explain(sight.led ? ON_FOLLOWING : ON_LEAD, choices);
}
