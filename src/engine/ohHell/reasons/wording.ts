import { inWords, type Explanation, type Sentences } from '../../play/reason.ts';
import { isCard, suitNoun, suitOf, type Card } from '../../tricks/card.ts';
import { moveInWords as the, type TrickMove } from '../../tricks/moveText.ts';
import { capitalised, spelt, speltCount } from '../../words.ts';
import type { OhHellKnowledge } from '../player.ts';
import { playoutOf } from '../search/playout.ts';
import { faultIn, Outlook, purposeOf, type Fault, type Purpose, type Spoiling } from './find.ts';

const CARDS_NAMED = 3;

const The = (move: TrickMove): string => capitalised(the(move));

/** What a move does. It says "you" to nobody, so it suits any seat. */
export function sayPurpose(knowledge: OhHellKnowledge, move: TrickMove): string {
  const sight = new Outlook(knowledge);
  if (!isCard(move)) return sayBid(sight, move);
  const purpose = purposeOf(sight, move);
  const deed = `${The(move)} ${deedsOf(move)[purpose.kind](purpose as never)}.`;
  if (purpose.kind === 'forced') return deed;
  const spoiling = sight.spoilingBy(move);
  return `${deed}${spoiling ? ` It ${saySpoiling(spoiling)}.` : ''} The ${sayStake(sight)}.`;
}

/** Why one move is better than another, to the seat that made the worse. */
export function explainMove(
  knowledge: OhHellKnowledge,
  better: TrickMove,
  worse: TrickMove,
): Explanation {
  const sight = new Outlook(knowledge);
  if (isCard(better) && isCard(worse))
    return inWords(faultIn(sight, better, worse), HEADINGS, sentencesOf(sight, better, worse));
  return {
    reason: `${The(worse)} asks too ${worse > better ? 'much' : 'little'} of this hand. ${sayBid(sight, Number(better))}`,
    reasonKind: HEADINGS.bid,
  };
}

function sayBid(sight: Outlook, bid: number): string {
  const cards = sight.countedFor(bid).map(the);
  if (bid > CARDS_NAMED + 1)
    cards.splice(CARDS_NAMED, bid, `${spelt(bid - CARDS_NAMED)} more cards`);
  const plan =
    bid === 0
      ? `aims to lose every trick, even with ${the(sight.countedFor(1)[0] as Card)}`
      : `counts on ${new Intl.ListFormat('en-GB').format(cards)}`;
  const { bidCount, bidTotal, forbidden } = playoutOf(sight.known);
  const others =
    bidCount > 0
      ? ` The bids so far claim ${speltCount(bidTotal, 'trick')} of ${spelt(sight.left)}.`
      : '';
  const hook = forbidden >= 0 ? ` The dealer may not bid ${forbidden}.` : '';
  return `${The(bid)} ${plan}.${others}${hook}`;
}

/** How the seat's bid stands, to follow "The" or "Your". */
function sayStake({ need, left, isLost, wantsTricks }: Outlook): string {
  if (isLost)
    return `bid can no longer be made${wantsTricks ? ', but each trick is worth a point' : ''}`;
  if (need === 0) return 'bid is made, so another trick would break it';
  if (need === left) return 'bid needs every trick that is left';
  return `bid needs just ${spelt(need)} of the ${spelt(left)} tricks left`;
}

function saySpoiling({ takes, isLeader }: Spoiling): string {
  const whose = isLeader ? "the bid of the game's leader" : "an opponent's bid";
  return `spoils ${whose}, by ${takes ? 'denying them a trick that they need' : 'leaving them a trick too many'}`;
}

function deedsOf(card: Card): Sentences<Purpose> {
  const one = suitNoun(suitOf(card));
  return {
    forced: () => 'is the only card that may be played',
    cannotDuck: ({ top }) => `beats ${the(top)}, as would any card that may be played`,
    sure: () => 'is sure to win the trick',
    ruff: () => 'trumps the trick',
    master: () => `is the best ${one} left, so only a trump can beat it`,
    lowLead: ({ higher, lower }) =>
      `is a low lead, with ${speltCount(higher, `higher ${one}`)} unseen and ${lower === 0 ? 'none' : spelt(lower)} lower`,
    tries: ({ higher }) =>
      `may win the trick, or lose to ${higher === 1 ? `the one higher ${one}` : `one of ${speltCount(higher, `higher ${one}`)}`} still unseen`,
    sheds: () => 'loses this trick, and so cannot win an unwanted one later',
    ducks: ({ winner }) => `stays out of a trick that ${the(winner)} might win`,
    loses: () => 'is given up to a trick that cannot be won',
  };
}

export const HEADINGS: Record<Fault['kind'] | 'bid', string> = {
  bid: 'Miscounting a bid',
  unwanted: 'Risking a trick too many',
  tooHigh: 'Risking a trick too many',
  unspoilt: 'Not spoiling a bid',
  passedUp: 'Passing up a trick',
  tooSoon: 'Playing a high card too soon',
  spent: 'Playing a high card too soon',
  tooLow: 'Playing too low',
  dangerKept: 'Keeping a dangerous card',
};

function sentencesOf(sight: Outlook, better: Card, worse: Card): Sentences<Fault> {
  const stake = `Your ${sayStake(sight)}.`;
  return {
    unwanted: () => `${stake} ${The(better)} is sure to lose this one, and ${the(worse)} is not.`,
    unspoilt: (spoiling) => `${The(better)} ${saySpoiling(spoiling)}.`,
    passedUp: () => `${stake} ${The(better)} could win this trick, and ${the(worse)} cannot.`,
    tooSoon: () => `${stake} ${The(better)} lets this one go, and keeps ${the(worse)} for later.`,
    tooHigh: () => `${stake} ${The(better)} is easier to beat than ${the(worse)}.`,
    tooLow: () => `${stake} ${The(better)} is harder to beat than ${the(worse)}.`,
    dangerKept: () =>
      `${stake} Be rid of ${the(better)} now: it is stronger than ${the(worse)}, and may win when you want to lose.`,
    spent: () => `${stake} ${The(better)} saves ${the(worse)}, a stronger card, for a later trick.`,
  };
}
