import { partnershipWhist } from '../src/engine/partnership/game.ts';
import { startPartnership } from '../src/engine/partnership/rules.ts';
import { partnershipSettings } from '../src/engine/partnership/settings.ts';
import { playGame } from '../src/engine/play/session.ts';
import { mean, pairedError } from '../src/engine/tricks/search/race.ts';

const PAR = 6.5;

/**
 * Plays each board twice, the pair taking each side's cards in turn against two opponents. Gives
 * the pair's tricks a deal over par, with the standard error. `onBoard` hears the count of boards
 * played and the gain so far.
 */
export async function gainOf(pair, opponent, { boards, seed, onBoard, ...settings }) {
  const tricks = [];
  for (let board = 0; board < boards; board++) {
    const start = startPartnership(
      partnershipSettings({ ...settings, seed: `${seed} ${board}`, deals: 1 }),
    );
    let sum = 0;
    for (const side of [0, 1]) {
      const playerFor = (seat) => (seat % 2 === side ? pair[seat >> 1] : opponent);
      const { state, stopped } = await playGame(partnershipWhist, start, { playerFor });
      if (stopped) throw new Error(stopped.reason);
      sum += state.results[0].tricks[side];
    }
    tricks.push(sum / 2);
    onBoard?.(tricks.length, mean(tricks) - PAR);
  }
  return { gain: mean(tricks) - PAR, error: pairedError(tricks, Array(boards).fill(PAR)) };
}

/** A player that adds to `times` the milliseconds of processor time that each of its moves takes. */
export const timed = (create, times) => (place) => {
  const player = create(place);
  return {
    observe: player.observe,
    choose(view, random) {
      const start = process.cpuUsage();
      const card = player.choose(view, random);
      const { user, system } = process.cpuUsage(start);
      times.push((user + system) / 1000);
      return card;
    },
  };
};
