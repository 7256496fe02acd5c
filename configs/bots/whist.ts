// A bot for Whist and Partnership Whist. Save each change, then run "Whist: Rerun Last Game" to try it
// on the same cards. "Whist: Run Arena…" measures it. What it prints goes to the Output panel,
// under "Whist Bots".

// The library needs no installing: whatever runs this bot lends it.
import { beats, strengthOf, suitOf, winningPlay } from 'whist-and-three-trios';
import type { Card, PartnershipEvent, PartnershipView, Seat } from 'whist-and-three-trios';
import type { PartnershipRules, WhistEvent, WhistRules, WhistView } from 'whist-and-three-trios';

/** Is called once for each game, with a seat from 0 to 3. */
export default function createPlayer(place: { seat: Seat; rules: WhistRules | PartnershipRules }) {
  const partner = 'game' in place.rules ? (place.seat + 2) % 4 : null;
  // A card is its rank, then its suit: "QS" is the queen of spades and "TH" the ten of hearts.
  const played = new Set<Card>();

  return {
    // Learn here, and only here: after an undo or a resume, the events are all sent again.
    observe(event: WhistEvent | PartnershipEvent): void {
      if (event.type === 'deal') played.clear();
      if (event.type === 'play') played.add(event.card);
    },

    // For chance, use the second argument, random(), so that a seed repeats.
    choose({ legal, trump, trick }: WhistView | PartnershipView): Card {
      const cost = (card: Card) => strengthOf(card) + (suitOf(card) === trump ? 100 : 0);
      const cheapestFirst = [...legal].sort((a, b) => cost(a) - cost(b));
      const cheapest = cheapestFirst[0] as Card;
      if (trick.length === 0) {
        const isTop = (card: Card) => card[0] === (played.has(`A${suitOf(card)}`) ? 'K' : 'A');
        return cheapestFirst.find(isTop) ?? cheapest;
      }

      const best = winningPlay(trick, trump);
      if (best.seat === partner) return cheapest;
      return cheapestFirst.find((card) => beats(card, best.card, trump)) ?? cheapest;
    },
  };
}
