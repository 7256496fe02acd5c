// What each sentence about a card claims, checked against the whole state by code of its own.

const RANKS = 'two three four five six seven eight nine ten jack queen king ace'.split(' ');
const SUITS = { S: 'spades', H: 'hearts', D: 'diamonds', C: 'clubs' };
const NUMBERS = 'no one two three four five six seven eight nine ten'.split(' ');

const height = (card) => '23456789TJQKA'.indexOf(card[0]);
const rank = (card) => RANKS[height(card)];
const the = (card) => `the ${rank(card)} of ${SUITS[card[1]]}`;
const number = (count) => NUMBERS[count] ?? String(count);
const some = (count, noun) => `${number(count)} ${noun}${count === 1 ? '' : 's'}`;
const only = (count) => (count === 0 ? '' : 'only ');
const was = (count) => (count === 1 ? 'was' : 'were');

/**
 * For each reason, the sentences that would be true of a choice between two cards, in lower case.
 * Seats must be named by their numbers, and all must have kept the rules.
 */
export function trueSentences(state, partner, better, worse) {
  const { deal, trick, toPlay: seat } = state;
  const { trump } = deal;
  const hand = state.hands[seat];
  const tricks = [...deal.tricks.map(({ plays }) => plays), trick];
  const gone = [...hand, ...tricks.flat().map(({ card }) => card)];
  const held = (suit) => hand.filter((card) => card[1] === suit);
  const out = (suit) =>
    [...'AKQJT98765432'].map((each) => each + suit).filter((card) => !gone.includes(card));
  const above = (card) => out(card[1]).filter((other) => height(other) > height(card));
  const beats = (one, other) =>
    one[1] === other[1] ? height(one) > height(other) : one[1] === trump;
  const top = trick.find((play) =>
    trick.every(
      (other) =>
        other === play ||
        (!beats(other.card, play.card) && [trump, trick[0].card[1]].includes(play.card[1])),
    ),
  );
  const led = trick[0]?.card[1];
  const tops = (card) => !top || beats(card, top.card);
  const ruffs = (card) => led && led !== trump && card[1] === trump && tops(card);
  const later = [1, 2, 3].slice(0, 3 - trick.length).map((places) => (seat + places) % 4);
  const behind = later.filter((other) => other !== partner);
  const shownOut = (other, suit) =>
    tricks.some(
      (plays) =>
        plays[0]?.card[1] === suit &&
        plays.some((play) => play.seat === other && play.card[1] !== suit),
    );
  const mayTrump = (other, suit) =>
    trump &&
    suit !== trump &&
    shownOut(other, suit) &&
    !shownOut(other, trump) &&
    out(trump).length > 0;
  // By the hands as they really are, so a card that is called sure cannot lose.
  const wins = (card) =>
    tops(card) && behind.every((other) => !state.hands[other].some((each) => beats(each, card)));
  const isLower = (one, other) => one[1] === other[1] && height(one) < height(other);
  const one = (card) => (card[1] === trump ? 'trump' : SUITS[card[1]].slice(0, -1));
  const listed = (card) =>
    above(card)
      .map((each) => `the ${rank(each)}`)
      .join(' or ');
  const trumps = held(trump).length;
  const [suitB, suitW] = [SUITS[better[1]], SUITS[worse[1]]];
  const [few, many] = [above(better).length, above(worse).length];
  const ruffers = (suit) => behind.filter((other) => mayTrump(other, suit));
  const partnersLead = tricks.find((plays) => plays[0] && plays[0].seat === partner)?.[0].card;
  const isPartners = top && top.seat === partner;
  const noneOr = (count) => (count === 0 ? 'none' : `only ${number(count)}`);

  return {
    shownOut:
      tops(worse) &&
      ruffers(worse[1]).map(
        (other) => `${other} had shown out of ${suitW}, so the ${rank(worse)} could be trumped.`,
      ),
    ruffGiven:
      !led &&
      ruffers(worse[1]).map(
        (other) =>
          `${other} had shown out of ${suitW}, so leading one could give away a trick to a small trump.`,
      ),
    overtrumped:
      ruffs(worse) &&
      many > 0 &&
      ruffers(led).flatMap((other) =>
        ['', ...(few < many ? [` more easily than the ${rank(better)}`] : [])].map(
          (more) =>
            `${other} had shown out of ${SUITS[led]}, so ${the(worse)} could be overtrumped${more}.`,
        ),
      ),
    fewLeft:
      trump &&
      worse[1] !== trump &&
      out(trump).length > 0 &&
      behind.length > 0 &&
      out(worse[1]).length < 3 &&
      `${only(out(worse[1]).length)}${some(out(worse[1]).length, one(worse))} ${was(out(worse[1]).length)} still out, so ${the(worse)} could well be trumped.`,
    honourExposed:
      behind.length > 0 &&
      `${the(worse)} could fall to ${listed(worse)}, which ${was(many)} still out.`,
    lastToPlay:
      tops(better) &&
      behind.length === 0 &&
      `${the(better)} would win the trick, with no opponent left to play.`,
    sure: wins(better) && `${the(better)} was sure to win the trick: no opponent could beat it.`,
    sureTrump:
      wins(better) &&
      !led &&
      better[1] === trump &&
      out(trump).length > 0 &&
      `${the(better)} was sure to win the trick, and would draw trumps: no opponent could beat it.`,
    master:
      tops(better) &&
      few === 0 &&
      trump &&
      better[1] !== trump &&
      `only a trump could beat ${the(better)}, and that risk grows the longer it waits.`,
    noBid:
      top &&
      !tops(worse) &&
      tops(better) &&
      `${the(worse)} could not beat the ${rank(top.card)}. the ${rank(better)} could, with ${only(few)}${some(few, `higher ${one(better)}`)} still out.`,
    tooLow:
      isLower(worse, better) &&
      `${some(many, one(worse))} still out could beat the ${rank(worse)}, but ${noneOr(few)} could beat the ${rank(better)}.`,
    partnerTooLow:
      isPartners &&
      isLower(top.card, better) &&
      `${some(above(top.card).length, one(better))} still out could beat your partner's ${rank(top.card)}, but ${noneOr(few)} could beat the ${rank(better)}.`,
    partnerWinning:
      isPartners &&
      tops(worse) &&
      `your partner was already winning the trick, with ${the(top.card)}.`,
    missedRuff:
      ruffs(better) &&
      held(led).length === 0 &&
      `you had no ${SUITS[led]}, so ${the(better)} could trump the trick.`,
    enoughToWin:
      wins(better) &&
      isLower(better, worse) &&
      `${the(better)} was enough to win the trick, and would save the ${rank(worse)} for later.`,
    enoughToBeat:
      top &&
      tops(better) &&
      isLower(better, worse) &&
      `${the(better)} was enough to beat ${the(top.card)}, and would save the ${rank(worse)} for later.`,
    lostAnyway:
      top &&
      !tops(worse) &&
      (isLower(better, worse) || (worse[1] === trump && better[1] !== trump)) &&
      `${the(worse)} could not beat ${the(top.card)}, and ${the(better)} would be cheaper to give up.`,
    winnerCanWait:
      top &&
      many === 0 &&
      out(worse[1]).map(
        (card) =>
          `${the(worse)} would be spent on the ${rank(top.card)}, when it could wait to catch the ${rank(card)}.`,
      ),
    topTrumpSpent:
      ruffs(worse) &&
      many === 0 &&
      `no trump still out could beat ${the(worse)}, so it could wait while you throw away ${the(better)}.`,
    partnerToPlay:
      top &&
      later.includes(partner) &&
      !shownOut(partner, top.card[1]) &&
      above(top.card).length > 0 &&
      `your partner was still to play, and might beat ${the(top.card)} without costing you a trump.`,
    trumpSpent:
      ruffs(worse) &&
      few > 0 &&
      `trumping would cost ${trumps === 1 ? 'your last trump' : `one of your ${some(trumps, 'trump')}`}, when you could throw away ${the(better)}, which might never win a trick.`,
    winnerThrown:
      many === 0 &&
      `no ${one(worse)} still out could beat ${the(worse)}, so it might win a later trick.`,
    guardLost: held(worse[1])
      .filter((card) => isLower(worse, card) && above(card).length === held(worse[1]).length - 1)
      .map(
        (card) =>
          `without ${the(worse)} to guard it, your ${rank(card)} could fall to ${listed(card)}.`,
      ),
    lastOfSuit:
      trumps > 0 &&
      better[1] !== trump &&
      held(better[1]).length === 1 &&
      `${the(better)} was your last ${one(better)}: with it gone, you could trump ${suitB}.`,
    lastButOne:
      trumps > 0 &&
      better[1] !== trump &&
      held(better[1]).length === 2 &&
      `${the(better)} would leave you with one ${one(better)}, so you could soon trump ${suitB}.`,
    likelierLoser:
      many < few &&
      `${the(worse)} was nearer to winning a trick than ${the(better)}: ${some(many, 'higher card')} still out, against ${number(few)}.`,
    partnerRuffs:
      !led &&
      mayTrump(partner, better[1]) &&
      `your partner had shown out of ${suitB}, and might trump a lead of them.`,
    partnersSuit:
      partnersLead?.[1] === better[1] &&
      `your partner's first lead was a ${one(better)}, which often shows a suit worth leading back.`,
    drawTrumps:
      !led &&
      better[1] === trump &&
      `you had ${some(trumps, 'trump')}, with ${number(out(trump).length)} still out. leading one would leave the others fewer to trump with.`,
    trumpLed:
      worse[1] === trump &&
      Object.keys(SUITS)
        .filter((suit) => held(suit).length === 0)
        .map((suit) => `you had no ${SUITS[suit]}, so ${the(worse)} could be kept to trump them.`),
    sequence: held(better[1])
      .filter((card) => card !== better && above(card).length === few)
      .map(
        (card) =>
          `${the(better)} could drive out ${listed(better)}, and bring your ${rank(card)} nearer to winning.`,
      ),
    ledAway: held(worse[1])
      .filter((card) => above(card).length === 1)
      .map(
        (card) =>
          `${the(above(card)[0])} was still out, so your ${rank(card)} would do better if someone else led ${suitW}.`,
      ),
    longSuit: `you had ${number(held(better[1]).length)} ${suitB}. leading them would use up the others' ${suitB}, so that your small ones might win.`,
  };
}
