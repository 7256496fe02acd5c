import type { Random } from '../../play/player.ts';
import { pick, shuffled } from '../../play/random.ts';
import { SUITS } from '../card.ts';
import type { TrickKnowledge } from '../knowledge.ts';
import { ALL_SUITS, encode, suitIn, type CardCode } from './holding.ts';

/** An opponent's hand or the undealt pile, which counts as the seat after the last. */
interface Holder {
  readonly seat: number;
  /** A bit for each suit that it may hold. */
  readonly suits: number;
}

/** A place for one unseen card. */
export interface Slot extends Holder {
  card: CardCode;
}

interface Unfilled extends Holder {
  room: number;
}

/** Whether a holder may hold a card. */
export function mayHold({ suits }: Holder, card: CardCode): boolean {
  return ((suits >> suitIn(card)) & 1) === 1;
}

/** Some way to place the hidden cards. It honours the voids, unless they cannot all be true. */
export function anyLayout(knowledge: TrickKnowledge, random: Random): Slot[] {
  const hidden = SUITS.map((suit) => knowledge.hidden(suit));
  const left = hidden.map((cards) => cards.length);
  let holders = holdersIn(knowledge);
  if (!canPlace(left, holders))
    holders = holders.map((holder) => ({ ...holder, suits: ALL_SUITS }));

  return shuffled(hidden.flat().map(encode), random).map((card) => {
    (left[suitIn(card)] as number)--;
    let choices = holders.filter((holder) => holder.room > 0 && mayHold(holder, card));
    for (;;) {
      const holder = pick(choices, random);
      holder.room--;
      if (canPlace(left, holders)) return { seat: holder.seat, suits: holder.suits, card };
      holder.room++;
      choices = choices.filter((other) => other !== holder);
    }
  });
}

function holdersIn(knowledge: TrickKnowledge): Unfilled[] {
  return knowledge.hidingPlaces.map(({ seat = knowledge.seats.length, room, voids }) => ({
    seat,
    room,
    suits: SUITS.reduce((set, suit, bit) => set | (Number(!voids.includes(suit)) << bit), 0),
  }));
}

/** Hall's theorem: the cards fit if each set of suits has room among those that may hold them. */
function canPlace(left: readonly number[], holders: readonly Unfilled[]): boolean {
  for (let suits = 1; suits <= ALL_SUITS; suits++) {
    let spare = 0;
    for (const holder of holders) if (holder.suits & suits) spare += holder.room;
    for (let suit = 0; suit < 4; suit++) if ((suits >> suit) & 1) spare -= left[suit] as number;
    if (spare < 0) return false;
  }
  return true;
}
