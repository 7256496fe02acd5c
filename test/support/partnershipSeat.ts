import { SUITS } from '../../src/engine/tricks/card.ts';
import { legalCards, winningPlay } from '../../src/engine/tricks/trick.ts';
import { seededStream } from '../../src/engine/play/random.ts';

const RULES = {
  nbStartCards: 13,
  winningScore: 5,
  enforceRules: true,
  game: 'partnership-whist',
  honours: false,
  rubber: false,
  deals: null,
};
/** The rules of a single deal, which is played for its tricks. */
export const ONE_DEAL = { deals: 1, winningScore: Number.MAX_SAFE_INTEGER };

/**
 * Seats a player at a turn, which is given as all that the seat knows: the `hand` that it was dealt,
 * as in PBN, and the `plays` so far. Seat 3 dealt. Spades are trumps, unless a `turnUp` or a `trump` is given.
 */
export function seatedAt(create, turn) {
  const { hand, plays = '', turnUp = null, scores = [0, 0, 0, 0], rules } = turn;
  const { trump = turnUp?.[1] ?? 'S' } = turn;
  const dealt = hand.split('.').flatMap((ranks, suit) => [...ranks].map((r) => r + SUITS[suit]));
  if (dealt.length !== 13) throw new Error(`${hand} has ${dealt.length} cards.`);

  const cards = plays.match(/\w\w/g) ?? [];
  const events = [{ type: 'deal', hand: dealt, trump, leader: 0, dealer: 3, turnUp, scores }];
  let seat = 0;
  let trick = [];
  for (const card of cards) {
    events.push({ type: 'play', seat, card });
    trick.push({ seat, card });
    seat = trick.length === 4 ? winningPlay(trick, trump).seat : (seat + 1) % 4;
    if (trick.length === 4) trick = [];
  }
  const stray = events.find((one) => one.card && dealt.includes(one.card) !== (one.seat === seat));
  if (stray) throw new Error(`Seat ${stray.seat} cannot play ${stray.card}.`);

  const player = create({ seat, rules: { ...RULES, ...rules } });
  for (const event of events) player.observe(event);
  const held = dealt.filter((card) => !cards.includes(card));
  return { player, view: { hand: held, legal: legalCards(held, trick), trump, trick, scores } };
}

/** The card that a player picks at such a turn. */
export function cardAt(create, turn, seed = 'turn') {
  const { player, view } = seatedAt(create, turn);
  return player.choose(view, seededStream(seed));
}
