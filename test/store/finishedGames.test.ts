import assert from 'node:assert/strict';
import { whist } from '../../src/engine/whist/game.ts';
import { GameStore } from '../../src/store/store.ts';
import { memoryFolder } from '../support/store.ts';
import { position } from '../support/whist.ts';

/** Without the fields that are undefined, which the index leaves out. */
const asJson = (value) => JSON.parse(JSON.stringify(value));

describe('A list of many saves', () => {
  const gameAfter = (cards) => ({
    game: whist,
    state: position('AK... 23... 45... 67...', cards, { winningScore: 1 }),
    origin: {},
  });
  let folders, savesRead, unfinished, listed;
  const newWindow = () =>
    new GameStore((name) => (folders[name] ??= memoryFolder()), {
      onFailure: assert.ifError,
      onResultsChange() {},
      onChange() {},
    });

  beforeEach(async () => {
    const games = memoryFolder();
    folders = { games: { ...games, read: (name) => (savesRead++, games.read(name)) } };
    const store = newWindow();
    for (let game = 0; game < 50; game++) await store.start(gameAfter('AS 2S 4S 6S')).saving;
    unfinished = store.start(gameAfter('AS'));
    listed = await store.list();
    savesRead = 0;
  });

  it('reads only the unfinished ones in a later window, and sees them end', async () => {
    const later = newWindow();
    assert.deepEqual(asJson(await later.list()), asJson(listed));
    assert.equal(savesRead, 1);
    unfinished.update(gameAfter('AS 2S 4S 6S'));
    await unfinished.saving;
    assert.equal((await later.list())[0].value.result, 0);
  });

  it('keeps nothing of a game that another window has deleted', async () => {
    const later = newWindow();
    await later.list();
    await newWindow().delete([listed[5].id]);
    assert.equal((await later.list()).length, 50);
    assert.ok(!(await folders.index.read('finished.json')).includes(listed[5].id));
  });

  it('is the same when its index is damaged', async () => {
    for (const damage of ['', '[["x"', '[["x",{}]]', 'null']) {
      await folders.index.write('finished.json', damage);
      assert.deepEqual(asJson(await newWindow().list()), asJson(listed));
    }
  });
});
