import seedrandom from 'seedrandom';
import type { Random } from './player.ts';

// Changing anything here changes what a seed deals and plays. Recorded playthroughs guard it.

/** A stream that depends only on the seed and on what it is for. */
export function seededStream(seed: string, ...purpose: readonly (string | number)[]): Random {
  return seedrandom(JSON.stringify([...purpose, seed]));
}

/** A stream with the key from which `streamOfKey` makes it again in another thread or process. */
export type KeyedRandom = Random & { readonly key: number };

/**
 * Gives each of a seat's moves a stream of its own, so that a resumed game chooses as before.
 * Seeding is slow, so the seat is seeded once and each move's key is mixed from that. The
 * mixing can be undone, but leads back only to one draw of the seat's own stream, not to the seed.
 */
export function moveStreams(
  seed: string,
  seat: string | number,
): (moveNumber: number) => KeyedRandom {
  const seatKey = seededStream(seed, 'seat', seat)() * 2 ** 32;
  return (moveNumber) => {
    const key = scramble(seatKey ^ scramble(moveNumber));
    const random = streamOfKey(key) as Random & { key: number };
    random.key = key;
    return random;
  };
}

/** The stream of a 32-bit key, as a bot is given it: a bare function. */
export function streamOfKey(key: number): Random {
  let counter = key;
  return () => {
    counter = (counter + 0x9e3779b9) | 0;
    return (scramble(counter) >>> 0) / 2 ** 32;
  };
}

/** The 32-bit finaliser of MurmurHash3: each input bit changes about half of the output bits. */
function scramble(value: number): number {
  value = Math.imul(value ^ (value >>> 16), 0x85ebca6b);
  value = Math.imul(value ^ (value >>> 13), 0xc2b2ae35);
  return value ^ (value >>> 16);
}

/** One of the items, each as likely as the others. */
export function pick<Item>(items: readonly Item[], random: Random): Item {
  const item = items[Math.floor(random() * items.length)];
  if (item === undefined) throw new RangeError('There is nothing to pick from.');
  return item;
}

/** A copy of the items in random order (Fisher-Yates). */
export function shuffled<Item>(items: readonly Item[], random: Random): Item[] {
  const result = [...items];
  for (let last = result.length - 1; last > 0; last--) {
    const other = Math.floor(random() * (last + 1));
    const item = result[last] as Item;
    result[last] = result[other] as Item;
    result[other] = item;
  }
  return result;
}
