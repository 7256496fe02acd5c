// A bot for Whist. Save each change, then run "Whist: Rerun Last Game" to try it
// on the same cards. "Whist: Run Arena…" measures it. What it prints goes to the Output panel,
// under "Whist Bots".

// A card is its rank, then its suit: "QS" is the queen of spades and "TH" the ten of hearts.
const RANKS = '23456789TJQKA';
const strength = (card) => RANKS.indexOf(card[0]);
const suit = (card) => card[1];

/**
 * Is called once for each game. It is given { seat, rules }: a seat from 0 to 3, and
 * { nbStartCards, winningScore, enforceRules }.
 * @type {import('whist-and-three-trios').CreateWhistPlayer}
 */
export default function createPlayer() {
  const played = new Set();

  /** Whether every higher card of the suit has gone, or is in our own hand. */
  const isMaster = (card, hand) =>
    [...RANKS.slice(strength(card) + 1)]
      .map((rank) => rank + suit(card))
      .every((higher) => played.has(higher) || hand.includes(higher));

  return {
    // Learn here, and only here: after an undo or a resume, the events are all sent again.
    // They are "deal", "play", "trick" and "end". Ignore any that you don't know.
    observe(event) {
      if (event.type === 'deal') played.clear();
      if (event.type === 'play') played.add(event.card);
    },

    // Return one card. For chance, use the second argument, random(), so that a seed repeats.
    choose({ hand, legal, trump, trick }) {
      const cost = (card) => strength(card) + (suit(card) === trump ? 100 : 0);
      const cheapestFirst = legal.toSorted((a, b) => cost(a) - cost(b));
      if (trick.length === 0) {
        return cheapestFirst.find((card) => isMaster(card, hand)) ?? cheapestFirst[0];
      }

      const beats = (card, other) =>
        suit(card) === suit(other) ? strength(card) > strength(other) : suit(card) === trump;
      const best = trick.map((play) => play.card).reduce((a, b) => (beats(b, a) ? b : a));
      return cheapestFirst.find((card) => beats(card, best)) ?? cheapestFirst[0];
    },
  };
}
