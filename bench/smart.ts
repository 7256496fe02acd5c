import { playGame } from '../src/engine/play/session.ts';
import { whist } from '../src/engine/whist/game.ts';
import { startWhist } from '../src/engine/whist/rules.ts';
import { whistSettings } from '../src/engine/whist/settings.ts';
import createBaseline from './baseline.ts';
import { report } from './report.ts';

const GAMES = 4000;
const OPPONENTS = [
  ['legal', whist.npcs.legal, 80],
  ['random', whist.npcs.random, 78],
  ['baseline', createBaseline, 33],
];

let moves = 0;
let milliseconds = 0;
const timed =
  (call) =>
  (...args) => {
    const start = performance.now();
    const result = call(...args);
    milliseconds += performance.now() - start;
    return result;
  };

function createTimedSmart(place) {
  const { observe, choose } = whist.npcs.smart(place);
  return { observe: timed(observe), choose: timed((...args) => (moves++, choose(...args))) };
}

for (const [name, opponent, target] of OPPONENTS) {
  let wins = 0;
  for (let game = 0; game < GAMES; game++) {
    // Each seed is played four times, with smart in each seat in turn.
    const settings = whistSettings({
      seed: `bench ${Math.floor(game / 4)}`,
      players: Array(4).fill(name),
    });
    const playerFor = (seat) => (seat === game % 4 ? createTimedSmart : opponent);
    const { state } = await playGame(whist, startWhist(settings), { playerFor });
    if (state.winner === game % 4) wins++;
  }
  report(`smart against three ${name}, ${GAMES} games`, (100 * wins) / GAMES, '%', {
    atLeast: target,
  });
}
report('smart, for each move', milliseconds / moves, 'ms', { under: 0.1 });
