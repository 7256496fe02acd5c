import { ohHell } from '../src/engine/ohHell/game.ts';
import { startOhHell } from '../src/engine/ohHell/rules.ts';
import { ohHellSettings } from '../src/engine/ohHell/settings.ts';
import { playGame } from '../src/engine/play/session.ts';
import { bidsBySeat, resultOfDeal } from '../src/engine/ohHell/bidding.ts';
import { mean, pairedError } from '../src/engine/tricks/search/race.ts';
import { dealsSoFar } from '../src/engine/tricks/state.ts';
import { percent } from '../src/engine/words.ts';
import { timed } from './duplicate.ts';
import { baseline, reading } from './ohHellRivals.ts';
import { report } from './report.ts';

const { legal, smart, expert } = ohHell.npcs;

async function played(seed, count, handSizes, playerFor) {
  const settings = ohHellSettings({ seed, handSizes, players: Array(count).fill('legal') });
  const { state, stopped } = await playGame(ohHell, startOhHell(settings), { playerFor });
  if (stopped) throw new Error(stopped.reason);
  return state;
}

/** A player's points a deal over the mean of three opponents', with each game played from every seat. */
async function reportLead(title, player, opponent, games, atLeast) {
  const [leads, made] = [[], []];
  for (let game = 0; game < games; game++) {
    const bySeat = [];
    for (const own of [0, 1, 2, 3]) {
      const playerFor = (seat) => (seat === own ? player : opponent);
      // No player was tuned on these seeds.
      const end = await played(`bench ${game}`, 4, [7, 6, 5, 4, 3, 2, 1], playerFor);
      bySeat.push((end.scores[own] - mean(end.scores.toSpliced(own, 1))) / 7);
      for (const deal of dealsSoFar(end))
        made.push(
          Number(resultOfDeal({ ...end, deal }).tricks[own] === bidsBySeat(deal, end.hands)[own]),
        );
    }
    leads.push(mean(bySeat));
  }
  const error = pairedError(leads, Array(games).fill(0));
  report(
    `${title}, ${games} games, ${percent(mean(made))} made`,
    mean(leads),
    `±${error.toFixed(3)} points`,
    {
      atLeast,
      slack: 2 * error,
    },
  );
}

function reportTimes(title, times) {
  report(`expert, for each move ${title}`, mean(times), 'ms', { under: 25 });
  report('  its slowest', Math.max(...times), 'ms', { under: 1000 });
}

const times = [];
await reportLead('the baseline against legal', baseline, legal, 500);
await reportLead('the prototype against the baseline', reading, baseline, 100);
await reportLead('smart against the baseline', smart, baseline, 500, 0);
await reportLead('expert against the baseline', timed(expert, times), baseline, 500, 1.3);
await reportLead('expert against the prototype', expert, reading, 120, 0.15);
reportTimes('of those games', times);

for (const count of [3, 4, 5, 6, 7]) {
  const [size, its] = [Math.floor(52 / count), []];
  await played('bench', count, [size, size], () => timed(expert, its));
  reportTimes(`with ${count} hands of ${size}`, its);
}
