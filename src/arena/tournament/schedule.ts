/** A table plays at most this many deals at one sitting, which is what a kill can lose. */
const MOST_DEALS = 10;
/** Each sitting starts its bots anew. So past this many rounds, a sitting is not cut below that many deals. */
const ENOUGH_ROUNDS = 12;
const FEWEST_DEALS = 3;

/** Some entrants who play some deals together, each from every side. */
export interface Meeting {
  /** By their places in the field. */
  readonly entrants: readonly number[];
  /** The number of the first deal, from 0. All the tables of a round play the same deals. */
  readonly firstDeal: number;
  readonly dealCount: number;
}

/** Who meets whom in a tournament. It is worked out round by round, so it takes little memory. */
export interface Schedule {
  readonly meetingCount: number;
  /** How many deals each entrant plays. */
  readonly dealsEach: number;
  meetings(): Generator<Meeting>;
}

/** Gives every entrant the same number of deals, at least `deals`, against as even a spread of opponents as it can. */
export function scheduleOf(entrantCount: number, tableSize: number, deals: number): Schedule {
  // Where tables leave entrants over, they sit first in the next round. A period evens that out.
  let period = 1;
  while ((period * entrantCount) % tableSize !== 0) period++;
  const dealsByRound = Math.ceil(deals / period);
  const roundsToMeetAll = Math.ceil((entrantCount - 1) / (tableSize - 1));
  const rounds = Math.min(
    roundsToMeetAll * Math.ceil(deals / (MOST_DEALS * roundsToMeetAll)),
    Math.max(ENOUGH_ROUNDS, Math.floor(deals / FEWEST_DEALS)),
  );
  const periods = Math.min(dealsByRound, Math.ceil(rounds / period));
  const tablesBefore = (round: number): number => Math.ceil((round * entrantCount) / tableSize);
  const dealsBefore = (periodIndex: number): number =>
    Math.floor((periodIndex * dealsByRound) / periods);

  return {
    meetingCount: tablesBefore(periods * period),
    dealsEach: dealsByRound * period,
    *meetings() {
      const pairing = new Pairing(entrantCount, tableSize);
      for (let round = 0, firstDeal = 0; round < periods * period; round++) {
        const periodIndex = Math.floor(round / period);
        const dealCount = dealsBefore(periodIndex + 1) - dealsBefore(periodIndex);
        const tableCount = tablesBefore(round + 1) - tablesBefore(round);
        for (const entrants of pairing.tablesOf(round, tableCount))
          yield { entrants, firstDeal, dealCount };
        firstDeal += dealCount;
      }
    },
  };
}

/** The entrants, each beside its opponent in a round of all against all. It settles ties in a pairing. */
function roundRobinOrder(count: number, round: number): number[] {
  if (count % 2 === 1) {
    // In two rounds, everyone meets the two entrants at one distance round a ring.
    const distance = 1 + (Math.floor(round / 2) % ((count - 1) / 2));
    const order = new Set<number>();
    for (let next = 0; order.size < count; next = (next + (order.has(next) ? 1 : 0)) % count) {
      order.add(next);
      next = (next + distance) % count;
    }
    return [...order];
  }
  // The circle method: one entrant stays put, and the others turn round a ring.
  const ring = count - 1;
  const pairs = Array.from({ length: count / 2 - 1 }, (_, index) => [
    round + index + 1,
    round + ring - index - 1,
  ]);
  return [...[...pairs.flat(), round].map((place) => place % ring), ring];
}

/** Seats entrants with those whom they have met least. */
class Pairing {
  readonly #tableSize: number;
  readonly #sittings: number[];
  /** For each two entrants, how often they have met. */
  readonly #met: Uint32Array[];

  constructor(entrantCount: number, tableSize: number) {
    this.#tableSize = tableSize;
    this.#sittings = new Array<number>(entrantCount).fill(0);
    this.#met = this.#sittings.map(() => new Uint32Array(entrantCount));
  }

  tablesOf(round: number, tableCount: number): number[][] {
    const order = roundRobinOrder(this.#sittings.length, round);
    const tables = Array.from({ length: tableCount }, () => this.#fillTable(order));
    // The last tables got whoever was left.
    while (this.#swapForTheBetter(tables));
    for (const table of tables)
      for (const entrant of table) {
        const met = this.#met[entrant] as Uint32Array;
        for (const other of table) met[other] = (met[other] as number) + 1;
      }
    return tables;
  }

  #fillTable(order: readonly number[]): number[] {
    const table: number[] = [];
    while (table.length < this.#tableSize) {
      let best = { entrant: 0, sittings: Infinity, familiarity: Infinity };
      for (const entrant of order) {
        const sittings = this.#sittings[entrant] as number;
        if (sittings > best.sittings || table.includes(entrant)) continue;
        const familiarity = this.#familiarity(entrant, table);
        if (sittings < best.sittings || familiarity < best.familiarity)
          best = { entrant, sittings, familiarity };
      }
      table.push(best.entrant);
      this.#sittings[best.entrant] = best.sittings + 1;
    }
    return table;
  }

  /** Swaps entrants between tables wherever that seats them with less familiar ones, and tells whether it did. */
  #swapForTheBetter(tables: readonly number[][]): boolean {
    let hasSwapped = false;
    for (const [index, here] of tables.entries())
      for (const there of tables.slice(index + 1))
        for (const place of here.keys())
          for (const otherPlace of there.keys()) {
            const [one, other] = [here[place], there[otherPlace]] as [number, number];
            if (here.includes(other) || there.includes(one)) continue;
            const now = this.#familiarity(one, here, one) + this.#familiarity(other, there, other);
            const then = this.#familiarity(other, here, one) + this.#familiarity(one, there, other);
            if (then >= now) continue;
            [here[place], there[otherPlace]] = [other, one];
            hasSwapped = true;
          }
    return hasSwapped;
  }

  #familiarity(entrant: number, table: readonly number[], leaver?: number): number {
    const met = this.#met[entrant] as Uint32Array;
    let meetings = 0;
    for (const other of table) if (other !== leaver) meetings += met[other] as number;
    return meetings;
  }
}
