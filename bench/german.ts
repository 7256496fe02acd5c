import { germanWhist } from '../src/engine/german/game.ts';
import { GERMAN_NPCS } from '../src/engine/german/players/npcs.ts';
import { playGame } from '../src/engine/play/session.ts';
import { mean, pairedError } from '../src/engine/tricks/search/race.ts';
import { startGerman } from '../src/engine/german/rules.ts';
import { germanSettings } from '../src/engine/german/settings.ts';
import { timed } from './duplicate.ts';
import { baseline, sampling } from './germanOpponents.ts';
import { report } from './report.ts';

const PAR = 6.5;

/** A player's tricks over par on each of some deals, which it plays from both seats. */
async function gainsOf(player, opponent, deals) {
  const gains = [];
  for (let deal = 0; deal < deals; deal++) {
    // No player was tuned on these deals.
    const start = startGerman(germanSettings({ seed: `bench ${deal}` }));
    const tricks = [];
    for (const own of [0, 1]) {
      const playerFor = (seat) => (seat === own ? player : opponent);
      const { state, stopped } = await playGame(germanWhist, start, { playerFor });
      if (stopped) throw new Error(stopped.reason);
      tricks.push(state.scores[own]);
    }
    gains.push(mean(tricks) - PAR);
  }
  return gains;
}

const { legal, smart } = GERMAN_NPCS;
const times = [];
const expert = timed(GERMAN_NPCS.expert, times);

for (const [title, player, opponent, deals, atLeast] of [
  ['the baseline against legal', baseline, legal, 1000],
  ['the prototype against the baseline', sampling, baseline, 300],
  ['smart against the baseline', smart, baseline, 1000, 0],
  ['expert against the baseline', expert, baseline, 1000, 1.8],
  ['expert against the prototype', expert, sampling, 300, 0.3],
]) {
  const gains = await gainsOf(player, opponent, deals);
  const error = pairedError(gains, Array(deals).fill(0));
  report(`${title}, ${deals} deals twice`, mean(gains), `±${error.toFixed(3)} tricks`, {
    atLeast,
    slack: 2 * error,
  });
}
report('expert, for each move', mean(times), 'ms', { under: 25 });
report('expert, for its slowest move', Math.max(...times), 'ms', { under: 1000 });
