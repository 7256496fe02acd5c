import assert from 'node:assert/strict';
import { once } from 'node:events';
import { existsSync, mkdirSync, readdirSync, readFileSync, renameSync, statSync } from 'node:fs';
import { join } from 'node:path';
import { renderUnicodeCompact } from 'uqr';
import { WebSocket } from 'ws';
import { secretSeed } from '../../src/platform/crypto.ts';
import { itInFull } from '../support/breadth.ts';
import { folderWith, run } from '../support/cli.ts';
import { isServed, launchHost, startHost } from '../support/hosting.ts';
import { until } from '../support/table.ts';

/** One card each, and the first trick wins. */
const SHORT = ['nbStartCards=1', 'winningScore=1', 'leader=0', 'thinkingTime=0', 'seed=known'];
const FILES = {
  'short.properties': [...SHORT, 'player0=guest', 'player1=guest'].join('\n'),
  'long.properties': 'leader=0\nplayer0=guest\nplayer1=guest',
};

/** A friend's page, without the browser. */
async function visit(link, token = secretSeed()) {
  const { host, hash } = new URL(link);
  const socket = new WebSocket(`ws://${host}/`).on('error', () => undefined);
  const page = {
    token,
    send: (message) => socket.send(JSON.stringify(message)),
    async play() {
      const { turn, board } = await until(() => page.snapshot?.board.mayMove && page.snapshot);
      page.send({ type: 'move', turn, move: board.legal[0] });
      await until(() => page.snapshot.turn !== turn);
    },
  };
  socket.on('message', (text) => Object.assign(page, JSON.parse(text)));
  await once(socket, 'open');
  page.send({ type: 'hello', key: hash.slice(1), token });
  await until(() => page.company);
  return page;
}

async function seatTwo(link) {
  const pages = [await visit(link), await visit(link)];
  pages.forEach((page, place) => page.send({ type: 'sit', name: ['Ann', 'Bo'][place], place }));
  await until(() => pages.every(({ snapshot }) => snapshot));
  return pages;
}

const handOf = ({ snapshot: { board } }) => board.seats[board.viewer].cards;

describe('host, in the terminal,', () => {
  let cwd, started;
  beforeEach(() => ([cwd, started] = [folderWith(FILES), []]));
  afterEach(() => started.forEach(({ child }) => child.kill('SIGKILL')));

  const host = async (...args) => started[started.push(await startHost('whist', args, cwd)) - 1];
  const recordIn = (name) =>
    existsSync(join(cwd, name)) && JSON.parse(readFileSync(join(cwd, name), 'utf8'));
  const secretsFiles = () =>
    readdirSync(join(cwd, 'home'), { recursive: true })
      .filter((name) => name.endsWith('.json'))
      .map((name) => join(cwd, 'home', name));
  const interrupt = async ({ child, ended }) => child.kill('SIGINT') && (await ended)[0];
  /** Windows has no signals to send, and no modes. */
  const itOnPosix = process.platform === 'win32' ? it.skip : it;

  itOnPosix(
    "draws the friends' link, says when its port is in use, and stops at Ctrl+C",
    async () => {
      const table = launchHost('three-trios', [], cwd);
      started.push(table);
      await until(() => table.printed.stdout.includes('This machine holds every hand.'));
      const [, link, port] = /this link: (http:\/\/127\.0\.0\.1:(\d+)\/#\w{32})\n/.exec(
        table.printed.stdout,
      );
      assert.ok(table.printed.stdout.includes(renderUnicodeCompact(link, { border: 2 })));
      assert.ok(await isServed(link));

      const { status, stderr } = run('whist', ['host', '--port', port], { cwd });
      assert.deepEqual(
        [status, stderr],
        [1, `The table cannot be served on 127.0.0.1, port ${port}: address already in use.\n`],
      );
      assert.equal(await interrupt(table), 0);
      assert.equal(await isServed(link), false);
    },
  );

  for (const [args, message, declare = itInFull] of [
    [['host', '--seed', '7'], /^--seed: A hosted game draws a secret seed/, it],
    [['host', '--set', ' Seed =7'], /^--set: A hosted game draws a secret seed/, it],
    [['host', '--listen', '127.0.0.1:80'], /It must be network, or an address/, it],
    [['host', '--address', 'ftp://localhost'], /It must be such as https:/],
    [['host', '--record', 'missing/game.json'], /The record cannot be written: no such file/],
    [['host', '--players', 'legal,legal,legal,legal'], /^Nobody could sit down/],
    [['play', 'short.properties'], /^A guest plays in a browser. Run whist host/],
    [['arena', 'short.properties'], /^An arena has no place for a human/],
  ]) {
    declare(`refuses ${args.join(' ')}`, () => {
      const { status, stdout, stderr } = run('whist', args, { cwd });
      assert.match(stderr, message);
      assert.deepEqual([status, stdout], [2, '']);
    });
  }

  itInFull('takes a file with guests, which check passes', () => {
    const { players } = run('whist', ['check', 'short.properties', '--json'], { cwd }).json;
    assert.deepEqual(players.slice(0, 2), ['guest', 'guest']);
  });

  itOnPosix('goes on from its record after a crash, with the same link and seats', async () => {
    const first = await host('long.properties', '--record', 'game.whist.json');
    const [ann, bo] = await seatTwo(first.invitation);
    await ann.play();
    await until(() => recordIn('game.whist.json').deals[0].plays.length === 1);
    first.child.kill('SIGKILL');
    await first.ended;

    const [secrets] = secretsFiles();
    assert.equal(statSync(secrets).mode & 0o777, 0o600);
    const record = JSON.stringify(recordIn('game.whist.json'));
    for (const secret of [
      ann.token,
      bo.token,
      first.invitation.slice(-32),
      first.hostLink.slice(-32),
    ])
      assert.ok(readFileSync(secrets, 'utf8').includes(secret) && !record.includes(secret));

    const second = await host('game.whist.json', '--record', 'game.whist.json');
    assert.deepEqual([second.invitation, second.hostLink], [first.invitation, first.hostLink]);
    const back = await visit(first.invitation, bo.token);
    await until(() => back.snapshot);
    assert.deepEqual([back.company.you.name, handOf(back)], ['Bo', handOf(bo)]);
    await back.play();
    assert.equal(await interrupt(second), 0);
    assert.ok(recordIn('game.whist.json').deals[0].plays.length >= 2);
    assert.equal(
      second.printed.stderr,
      'To go on, run: whist host game.whist.json --record game.whist.json\n',
    );
  });

  itOnPosix("ignores a file's seed, and keeps a rematch beside the first game", async () => {
    const table = await host('short.properties', '--record', 'game.whist.json');
    const pages = await seatTwo(table.invitation);
    (await visit(table.hostLink)).send({ type: 'speed', speed: 'instant' });
    const playOut = async () => {
      for (const page of pages) await page.play();
      await until(() => pages.every(({ company }) => company.isFinished));
    };
    await playOut();
    const first = recordIn('game.whist.json');
    for (const page of pages) page.send({ type: 'rematch' });
    await playOut();
    assert.equal(await interrupt(table), 0);

    const games = [first, recordIn('game-2.whist.json')];
    assert.deepEqual(recordIn('game.whist.json'), first);
    assert.ok(
      games.every(({ settings, winner }) => /^\w{32}$/.test(settings.seed) && winner !== null),
    );
    assert.notEqual(games[0].settings.seed, games[1].settings.seed);
    assert.deepEqual(secretsFiles(), []);
  });

  itOnPosix(
    'plays on when the record cannot be written, says so once, and fails as it ends',
    async () => {
      mkdirSync(join(cwd, 'disk'));
      const table = await host('long.properties', '--record', 'disk/game.whist.json');
      const pages = await seatTwo(table.invitation);
      renameSync(join(cwd, 'disk'), join(cwd, 'unplugged'));
      for (const page of pages) await page.play();
      assert.equal(await interrupt(table), 1);
      assert.match(
        table.printed.stderr,
        /^disk.game.whist.json: The record cannot be written: .*\nThe last moves are not in the record.\n$/,
      );
    },
  );

  itInFull('does not start on a full disk', function () {
    if (!existsSync('/dev/full')) this.skip();
    const { status, stderr } = run('whist', ['host', '--record', '/dev/full'], { cwd });
    assert.deepEqual(
      [status, stderr],
      [1, '/dev/full: The record cannot be written: no space left on device.\n'],
    );
  });
});
