import assert from 'node:assert/strict';
import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { cpSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { setTimeout } from 'node:timers/promises';
import { buildSync } from 'esbuild';
import { seededStream } from '../../src/engine/random.ts';
import { makeRecord } from '../../src/engine/record.ts';
import { whist } from '../../src/engine/whist/game.ts';
import { newSaveId } from '../../src/store/ids.ts';
import { standingsOf } from '../../src/store/statistics.ts';
import { GameStore } from '../../src/store/store.ts';
import { folderWith, projectRoot } from '../support/cli.ts';
import { position } from '../support/whist.ts';

const storeIn = (folder) => new GameStore(folder, assert.ifError);
const gameAfter = (cards) => ({
  game: whist,
  state: position('AK... 23... 45... 67...', cards),
  origin: {},
});
const movesIn = (store, id) => whist.moves(store.load(id).value.state);

describe('The store', () => {
  it('opens after a kill at any of 200 moments, with at most the last move missing', async function () {
    this.timeout(600_000);
    const folder = folderWith();
    const program = join(folderWith(), 'save.cjs');
    buildSync({
      entryPoints: [join(import.meta.dirname, 'saveForEver.ts')],
      bundle: true,
      platform: 'node',
      outfile: program,
    });
    const random = seededStream('kills');
    for (let kill = 0; kill < 200; kill++) {
      const id = newSaveId();
      const child = spawn(process.execPath, [program, folder, id]);
      let made = 0;
      child.stdout.on('data', (dots) => (made += dots.length));
      await once(child.stdout, 'data');
      await setTimeout(random() * 20);
      child.kill('SIGKILL');
      await once(child, 'close');
      assert.ok([made - 1, made].includes(movesIn(storeIn(folder), id).length));
    }
    assert.deepEqual(
      (await storeIn(folder).list()).map(({ value }) => value.result),
      Array(200).fill('unfinished'),
    );
  });

  it('reports a damaged or newer save, leaves it as it is, and opens the others', async () => {
    const store = storeIn(folderWith());
    const [good, ...bad] = [newSaveId(), newSaveId(), newSaveId(), newSaveId(), newSaveId()];
    store.save(good, gameAfter('AS'));
    const text = readFileSync(store.fileOf(good), 'utf8');
    const texts = [
      '',
      text.slice(0, -40),
      text.replace('"format":1', '"format":2'),
      text.replace('"plays":["AS"]', '"plays":["2S"]'),
    ];
    bad.forEach((id, index) => writeFileSync(store.fileOf(id), texts[index]));

    assert.equal((await store.list()).length, 5);
    const reports = bad.map((id) => store.load(id).problems[0].message);
    assert.match(reports.join('\n'), /JSON.*\n.*not a whole.*\n.*newer version.*\nDeal 1, move 1/);
    assert.deepEqual(whist.moves(store.latest().state), ['AS']);
    assert.deepEqual(
      bad.map((id) => readFileSync(store.fileOf(id), 'utf8')),
      texts,
    );
  });

  it('warns once when it cannot write', () => {
    const failures = [];
    const store = new GameStore(join(folderWith({ file: '' }), 'file', 'games'), (error) =>
      failures.push(error),
    );
    for (const cards of ['', 'AS', 'AS 2S']) store.save(newSaveId(), gameAfter(cards));
    assert.equal(failures.length, 1);
  });

  it('keeps both lines of a game that two windows go on with', async () => {
    const folder = folderWith();
    const [one, other] = [storeIn(folder), storeIn(folder)];
    const id = newSaveId();
    one.save(id, gameAfter(''));
    const claimed = other.claim(id);
    assert.deepEqual([one.currentId(id), (await one.list()).length], [claimed, 1]);
    other.save(claimed, gameAfter('KS'));
    one.save(id, gameAfter('AS'));
    assert.deepEqual([movesIn(one, id), movesIn(one, claimed)], [['AS'], ['KS']]);
  });

  it('opens the saves of format 1, whole', async () => {
    const folder = folderWith();
    cpSync(join(projectRoot, 'test', 'fixtures', 'format-1', 'saves'), folder, { recursive: true });
    const store = storeIn(folder);
    const listed = await store.list();
    assert.deepEqual(
      listed.map(({ value }) => [value.game, value.result]),
      [
        ['three-trios', 'unfinished'],
        ['whist', 'unfinished'],
      ],
    );
    for (const { id } of listed) {
      const { record, origin, unrecorded } = JSON.parse(
        readFileSync(store.fileOf(id), 'utf8').split('\n')[1],
      );
      const saved = store.load(id).value;
      assert.deepEqual(
        [makeRecord(saved.game, saved), saved.origin, saved.game.unrecorded?.(saved.state)],
        [record, origin, unrecorded],
      );
    }
  });
});

describe('Statistics', () => {
  const game = (seed, types, result, more = {}) => ({
    game: 'whist',
    seed,
    seats: types.split(' ').map((type, seat) => ({ type, score: seat === result ? 20 : 10 })),
    result,
    assisted: false,
    ...more,
  });

  it('count finished games of one human by opponents, with assisted ones and known seeds apart', () => {
    const standings = standingsOf([
      game('a', 'human smart legal legal', 0),
      game('b', 'legal legal human smart', 0),
      game('c', 'human random random random', 0),
      game('a', 'human smart legal legal', 0),
      game('d', 'human smart legal legal', 1, { assisted: true }),
      game('e', 'human smart legal legal', 'unfinished'),
      game('f', 'human human legal legal', 0),
      game('g', 'legal legal legal legal', 0),
    ]);
    assert.deepEqual(
      standings.map(({ assisted, opponents, played, won, points }) => [
        assisted,
        opponents,
        played,
        won,
        points,
      ]),
      [
        [false, null, 3, 2, 50],
        [false, 'legal, legal, smart', 2, 1, 30],
        [false, 'random, random, random', 1, 1, 20],
        [true, null, 2, 1, 30],
        [true, 'legal, legal, smart', 2, 1, 30],
      ],
    );
  });
});
