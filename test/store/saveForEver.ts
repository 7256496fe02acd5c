// Plays and saves a long game, noting each move before it is saved, until it is killed.
import { writeSync } from 'node:fs';
import { whist } from '../../src/engine/whist/game.ts';
import { playCard, startWhist } from '../../src/engine/whist/rules.ts';
import { whistSettings } from '../../src/engine/whist/settings.ts';
import { GameStore } from '../../src/store/store.ts';

const [folder, id] = process.argv.slice(2);
const store = new GameStore(folder, (error) => {
  throw error;
});
let state = startWhist(whistSettings({ seed: id, winningScore: 1000 }));
store.save(id, { game: whist, state, origin: {} });
while (state.winner === null) {
  state = playCard(state, whist.view(state, state.toPlay).legal[0]);
  writeSync(1, '.');
  store.save(id, { game: whist, state, origin: {} });
}
