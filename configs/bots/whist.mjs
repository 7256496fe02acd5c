// A bot for Whist, Partnership Whist, Oh Hell and German Whist. Save each change, then run
// "Whist: Rerun Last Game" to try it on the same cards. "Whist: Run Arena…" measures it. What it
// prints goes to the Output panel, under "Whist Bots".

/** @import { GermanView, OhHellView, WhistEvent, WhistView } from 'whist-and-three-trios' */

// A card is its rank, then its suit: "QS" is the queen of spades and "TH" the ten of hearts.
const RANKS = '23456789TJQKA';
const strength = (card) => RANKS.indexOf(card[0]);
const suit = (card) => card[1];

/** Is called once for each game, with a seat, counted from 0, and the game's rules. */
export default function createPlayer({ seat, rules }) {
  const partner = rules.game === 'partnership-whist' ? (seat + 2) % 4 : null;
  const played = new Set();

  /** Whether every higher card of the suit has gone, or is in our own hand. */
  const isMaster = (card, hand) =>
    [...RANKS.slice(strength(card) + 1)]
      .map((rank) => rank + suit(card))
      .every((higher) => played.has(higher) || hand.includes(higher));

  return {
    /**
     * Learn here, and only here: after an undo or a resume, the events are all sent again.
     * Every game has "deal", "play", "trick" and "end". Ignore any that you don't know.
     * @param {WhistEvent} event
     */
    observe(event) {
      if (event.type === 'deal') played.clear();
      if (event.type === 'play') played.add(event.card);
    },

    /**
     * Returns one of `legal`. For chance, use the second argument, random(), so that a seed repeats.
     * @param {WhistView & Partial<OhHellView & GermanView>} view
     */
    choose({ hand, legal, trump, trick, bids, tricks, prize }) {
      const isGood = (card) => card[0] === 'A' || suit(card) === trump;
      // Oh Hell starts with a bid, and `legal` then lists numbers.
      if (bids?.[seat] === null) {
        const hope = hand.filter((card) => isGood(card) && strength(card) > 5).length;
        return legal.find((bid) => bid >= hope) ?? legal.at(-1);
      }

      const cost = (card) => strength(card) + (suit(card) === trump ? 100 : 0);
      const cheapestFirst = legal.toSorted((a, b) => cost(a) - cost(b));
      const [cheapest] = cheapestFirst;
      // A trick is not worth winning once a bid is made, nor for a poor prize in German Whist.
      if ((bids && tricks[seat] === bids[seat]) || (prize && !isGood(prize))) return cheapest;
      if (trick.length === 0) return cheapestFirst.find((card) => isMaster(card, hand)) ?? cheapest;

      const beats = (card, other) =>
        suit(card) === suit(other) ? strength(card) > strength(other) : suit(card) === trump;
      const best = trick.reduce((a, b) => (beats(b.card, a.card) ? b : a));
      if (best.seat === partner) return cheapest;
      return cheapestFirst.find((card) => beats(card, best.card)) ?? cheapest;
    },
  };
}
