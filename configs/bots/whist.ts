// A bot for Whist, Partnership Whist, Oh Hell and German Whist. Save each change, then run
// "Whist: Rerun Last Game" to try it on the same cards. "Whist: Run Arena…" measures it. What it
// prints goes to the Output panel, under "Whist Bots".

// The library needs no installing: whatever runs this bot lends it.
import { beats, strengthOf, suitOf, winningPlay } from 'whist-and-three-trios';
import type * as Kit from 'whist-and-three-trios';

// Keep only the types of your own game, and the compiler shows what else can go.
type Rules = Kit.WhistRules | Kit.PartnershipRules | Kit.OhHellRules | Kit.GermanRules;
type GameEvent = Kit.WhistEvent | Kit.PartnershipEvent | Kit.OhHellEvent | Kit.GermanEvent;
type View = Kit.WhistView | Kit.PartnershipView | Kit.OhHellView | Kit.GermanView;
type Card = Kit.Card;

/** Is called once for each game, with a seat that is counted from 0. */
export default function createPlayer({ seat, rules }: { seat: Kit.Seat; rules: Rules }) {
  const partner = 'game' in rules && rules.game === 'partnership-whist' ? (seat + 2) % 4 : null;
  // A card is its rank, then its suit: "QS" is the queen of spades and "TH" the ten of hearts.
  const played = new Set<Card>();

  return {
    // Learn here, and only here: after an undo or a resume, the events are all sent again.
    observe(event: GameEvent): void {
      if (event.type === 'deal') played.clear();
      if (event.type === 'play') played.add(event.card);
    },

    // For chance, use the second argument, random(), so that a seed repeats.
    choose(view: View): Card | number {
      const { hand, trump, trick } = view;
      const isGood = (card: Card) => card[0] === 'A' || suitOf(card) === trump;
      // Oh Hell starts with a bid, and `legal` then lists numbers.
      if ('bids' in view && view.bids[seat] === null) {
        const bids = view.legal as number[];
        const hope = hand.filter((card) => isGood(card) && strengthOf(card) > 5).length;
        return bids.find((bid) => bid >= hope) ?? Math.max(...bids);
      }

      const cost = (card: Card) => strengthOf(card) + (suitOf(card) === trump ? 100 : 0);
      const cheapestFirst = [...(view.legal as Card[])].sort((a, b) => cost(a) - cost(b));
      const cheapest = cheapestFirst[0] as Card;
      // A trick is not worth winning once a bid is made, nor for a poor prize in German Whist.
      if ('bids' in view && view.tricks[seat] === view.bids[seat]) return cheapest;
      if ('prize' in view && view.prize && !isGood(view.prize)) return cheapest;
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
