// Plays and saves a long game, noting each move before it is saved, until it is killed.
import { writeSync } from 'node:fs';
import { whist } from '../../src/engine/whist/game.ts';
import { playCard, startWhist } from '../../src/engine/whist/rules.ts';
import { whistSettings } from '../../src/engine/whist/settings.ts';
import { storeIn } from '../support/store.ts';

async function saveForEver(folder, moves = Infinity) {
  let state = startWhist(whistSettings({ seed: folder, winningScore: 1000 }));
  const saved = storeIn(folder, { onFailure: () => process.exit(1) }).start({
    game: whist,
    state,
    origin: {},
  });
  await saved.saving;
  for (let move = 0; move < moves && state.winner === null; move++) {
    state = playCard(state, whist.view(state, state.toPlay).legal[0]);
    writeSync(1, '.');
    saved.update({ ...saved.playable, state });
    await saved.saving;
  }
}

void saveForEver(...process.argv.slice(2));
