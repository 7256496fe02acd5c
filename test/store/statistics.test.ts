import assert from 'node:assert/strict';
import { mkdirSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { startBoards } from '../../src/engine/partnership/boards.ts';
import { partnershipWhist } from '../../src/engine/partnership/game.ts';
import { readBoards } from '../../src/engine/partnership/pbn/read.ts';
import { whist } from '../../src/engine/whist/game.ts';
import { newSaveId, withNewOwner } from '../../src/store/ids.ts';
import { saveText } from '../../src/store/save.ts';
import { countedGames, standingsOf, tallied } from '../../src/store/statistics.ts';
import { CLUB_PBN } from '../support/boards.ts';
import { folderWith } from '../support/cli.ts';
import { playedOn } from '../support/pairs.ts';
import { storeIn, storeInMemory } from '../support/store.ts';
import { start } from '../support/whist.ts';

describe('Statistics', () => {
  const game = (types, result, assistance = undefined, id = newSaveId()) => ({
    id,
    value: {
      game: 'whist',
      seats: types.split(' ').map((type, seat) => ({ type, score: seat === result ? 20 : 10 })),
      result,
      assisted: assistance !== undefined,
      assistance,
    },
  });

  it('count each finished game of one human once, by opponents, with assisted ones apart', () => {
    const first = game('human smart legal legal', 0);
    const games = countedGames([
      first,
      game('human smart legal legal', 0, undefined, withNewOwner(first.id)),
      game('legal legal human smart', 0),
      game('human random random random', 0),
      game('human smart legal legal', 0, 'seenCards'),
      game('human smart legal legal', 1, 'undo'),
      game('human smart legal legal', 'unfinished', 'undo'),
      game('human smart legal legal', 'stopped'),
      game('human human legal legal', 0),
      game('legal legal legal legal', 0),
    ]);
    assert.deepEqual(
      standingsOf(games).map(({ assisted, opponents, played, won, points }) => [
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
    assert.deepEqual(tallied(games.flatMap(({ assistance }) => assistance ?? [])), [
      ['seenCards', 1],
      ['undo', 1],
    ]);
  });
});

describe('A game counts as assisted for its cards', () => {
  /** A game that its first trick ends, after some first legal cards. */
  function gameAfter(cards, settings = {}) {
    let state = start({ winningScore: 1, ...settings });
    for (let card = 0; card < cards; card++)
      state = whist.play(state, whist.view(state, state.toPlay).legal[0]);
    return { game: whist, state, origin: {} };
  }
  const keep = async (store, playable) => {
    const saved = store.start(playable);
    await saved.saving;
    return saved;
  };
  /** The oldest first. */
  const reasonsIn = async (store) =>
    (await store.list()).map(({ value }) => value.assistance).reverse();

  it('when they were played before, even in a game that has been deleted', async () => {
    const store = storeInMemory();
    await store.delete([(await keep(store, gameAfter(4))).saveId]);
    await keep(store, gameAfter(4));
    assert.deepEqual(await reasonsIn(store), ['seenCards']);
  });

  it('when its rerun is played before it ends, but not afterwards', async () => {
    const store = storeInMemory();
    const original = await keep(store, gameAfter(1));
    await keep(store, gameAfter(4));
    original.update(gameAfter(4));
    await keep(store, gameAfter(4, { seed: 'other' }));
    await keep(store, gameAfter(4, { seed: 'other' }));
    assert.deepEqual(await reasonsIn(store), ['seenCards', 'seenCards', undefined, 'seenCards']);
  });

  it('not when its seed dealt other hands, nor when no card of the other game was played', async () => {
    const store = storeInMemory();
    await keep(store, gameAfter(4, { nbStartCards: 4, players: Array(4).fill('legal') }));
    await keep(store, gameAfter(0));
    await keep(store, gameAfter(4));
    assert.deepEqual(await reasonsIn(store), [undefined, undefined, undefined]);
  });

  it('when any of its boards was played before, and not for a board that play never reached', async () => {
    const [first, second, third] = readBoards(CLUB_PBN).value;
    const reasonsAfter = async (...games) => {
      const store = storeInMemory();
      for (const [boards, cards] of games) {
        const state = playedOn(startBoards({ seed: 'club' }, boards), cards);
        await keep(store, { game: partnershipWhist, state, origin: {} });
      }
      return (await reasonsIn(store)).at(-1);
    };
    const all = [first, second, third];
    assert.equal(await reasonsAfter([all, 53], [[second], 1]), 'seenCards');
    assert.equal(await reasonsAfter([[third], 1], [all, Infinity]), 'seenCards');
    assert.equal(await reasonsAfter([all, 52], [[second], 1]), undefined);
  });

  it('among saves that were made before cards were noted, too', async () => {
    const root = folderWith();
    mkdirSync(join(root, 'games'));
    const old = [
      gameAfter(4),
      gameAfter(4),
      { ...gameAfter(4, { seed: 'helped' }), assisted: true },
    ];
    for (const playable of old)
      writeFileSync(join(root, 'games', `${newSaveId()}.jsonl`), saveText(playable));
    await keep(storeIn(root), gameAfter(0));
    assert.deepEqual(await reasonsIn(storeIn(root)), [
      undefined,
      'seenCards',
      'unknown',
      'seenCards',
    ]);
  });
});
