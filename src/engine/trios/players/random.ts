import { pick } from '../../play/random.ts';
import type { CreateTriosPlayer } from '../player.ts';

/** Makes any legal move. */
export const createRandom: CreateTriosPlayer = ({ seat }) => ({
  choose({ hands, free }, random) {
    const [row, column] = pick(free, random);
    return { card: pick(hands[seat], random).name, row, column };
  },
});
