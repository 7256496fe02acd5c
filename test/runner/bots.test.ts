import assert from 'node:assert/strict';
import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { whist } from '../../src/engine/whist/game.ts';
import { isRunning } from '../../scripts/system/processes.js';
import { botThat, FAULTY_BOTS, limitsFor } from '../support/bots.ts';
import { folderWith, projectRoot, run, runtimeIn } from '../support/cli.ts';
import { roomWith, until } from '../support/table.ts';
import { start } from '../support/whist.ts';

const SHORT =
  'seed=1\nleader=0\nnbStartCards=2\nwinningScore=2\nplayer0=legal\nplayer1=./bot.mjs\nplayer2=legal\nplayer3=legal';
const playWith = (source, ...flags) =>
  run('whist', ['game.properties', '--json', ...flags], {
    cwd: folderWith({ 'game.properties': SHORT, 'bot.mjs': source }),
  });

describe("A user's bot", () => {
  it('is given its seat, the rules, every event and its view, and may answer with a promise', () => {
    const { json, stderr } = playWith(`export default (place) => {
      console.log(JSON.stringify(place));
      return { observe: (event) => console.error(JSON.stringify(event)), choose: async (view) => view.legal.at(-1) };
    }`);
    const heard = stderr
      .trim()
      .split('\n')
      .map((line) => JSON.parse(line.replace('[bot.mjs] ', '')));
    assert.deepEqual(
      heard.find((each) => each.rules),
      { seat: 1, rules: { nbStartCards: 2, winningScore: 2, enforceRules: false } },
    );
    const events = heard.filter((each) => each.type);
    assert.deepEqual(events[0], {
      type: 'deal',
      hand: json.deals[0].hands[1],
      trump: json.deals[0].trump,
      leader: 0,
    });
    assert.deepEqual(
      events.flatMap((event) => event.card ?? []),
      json.deals.flatMap((deal) => deal.plays),
    );
    assert.deepEqual(events.at(-1), { type: 'end', winner: json.winner, scores: json.scores });
  });

  it('draws the same random numbers as a built-in player in its seat', () => {
    const cwd = folderWith({
      'legal.mjs': botThat('return view.legal[Math.floor(random() * view.legal.length)]'),
    });
    const deals = (second) =>
      run('whist', ['--seed', '1', '--players', `smart,${second},legal,legal`, '--json'], { cwd })
        .json.deals;
    assert.deepEqual(deals('legal.mjs'), deals('legal'));
  });

  it('shares no memory with another seat that it plays', () => {
    const source = botThat('console.log(globalThis.mark ??= process.pid)');
    const { stderr } = playWith(source, '--players', 'bot.mjs,bot.mjs,legal,legal');
    assert.equal(new Set(stderr.trim().split('\n')).size, 2);
  });

  for (const [kind, [source, message]] of Object.entries(FAULTY_BOTS)) {
    it(`that ${kind.replaceAll('-', ' ')} stops its game, which keeps its record`, () => {
      const cwd = folderWith({
        [`${kind}.mjs`]: source,
        'game.properties': SHORT.replace('bot.mjs', `${kind}.mjs`),
      });
      const { time, memory } = limitsFor(kind);
      const { status, json, stderr } = run(
        'whist',
        ['game.properties', '--json', '--bot-time', time, '--bot-memory', memory],
        { cwd },
      );
      assert.deepEqual(
        [status, json.winner, json.stopped.seat, json.deals[0].plays.length],
        [1, null, 1, 1],
      );
      assert.match(json.stopped.reason, new RegExp(`at move 2: \\./${kind}\\.mjs`));
      assert.match(stderr, message);
      assert.doesNotMatch(stderr, /bot\.cjs|node:internal|Last few GCs/);
    });
  }

  it('that prints without end is cut short', () => {
    const { status, stderr } = playWith(
      botThat("for (let i = 0; i < 3000; i++) process.stdout.write('x'.repeat(1000))"),
      '--bot-time',
      '60000',
    );
    assert.equal(status, 0);
    assert.match(stderr, /output of this move is left out/);
  });

  it('that keeps a little more memory outside the heap on every move is stopped', () => {
    const cwd = folderWith({
      'bot.mjs': botThat('(globalThis.kept ??= []).push(Buffer.alloc(4e6, 1))'),
    });
    const { json } = run(
      'whist',
      ['--players', 'bot.mjs,legal,legal,legal', '--bot-memory', 32, '--json'],
      { cwd },
    );
    assert.match(json.stopped.reason, /used more than its 32 MB/);
  });

  it('gets an inspector and no time limit under --debug-bot', () => {
    const source = botThat('for (const end = Date.now() + 200; Date.now() < end; );');
    const { status, stderr } = playWith(source, '--debug-bot', '--bot-time', '10');
    assert.equal(status, 0);
    assert.match(stderr, /Debugger listening on ws:\/\/127\.0\.0\.1:/);
  });

  it('that is missing is an error at its line', () => {
    const { status, stderr } = run('whist', ['check', 'game.properties'], {
      cwd: folderWith({ 'game.properties': SHORT }),
    });
    assert.equal(status, 2);
    assert.match(stderr, /^game\.properties:6: player1 names the bot "\.\/bot\.mjs"/);
  });

  it('plays Three Trios, and is not run by a replay of its record', () => {
    const cwd = folderWith({
      'bot.mjs': `console.log('loaded'); export { default } from ${JSON.stringify(new URL('../../configs/bots/three-trios.mjs', import.meta.url))};`,
    });
    const played = run('three-trios', ['--red', 'bot.mjs', '--json', '--record', 'a.json'], {
      cwd,
    });
    assert.deepEqual([played.json.moves.length, played.stderr], [9, '[bot.mjs] loaded\n']);
    const replayed = run('three-trios', ['replay', 'a.json', '--json'], { cwd });
    assert.deepEqual([replayed.json.winner, replayed.stderr], [played.json.winner, '']);
  });

  it('is loaded afresh for the next game, and ends with its table', async () => {
    const folder = folderWith({ 'bot.mjs': botThat("console.log('old')") });
    const printed = [];
    const state = start({ players: ['bot.mjs', 'legal', 'legal', 'legal'], winningScore: 1 });
    const botSetupFor = () => runtimeIn(folder, (line) => printed.push(line));
    const table = roomWith(undefined, { botSetupFor }).start({ game: whist, state, origin: {} });
    table.start();
    await until(() => table.isOver && printed.length > 0);
    writeFileSync(join(folder, 'bot.mjs'), botThat('console.log(process.pid); for (;;);'));
    table.playAgain('same');
    const pid = Number((await until(() => printed[1])).split(' ')[1]);
    table.close();
    await until(() => !isRunning(pid));
    assert.equal(printed[0], '[bot.mjs] old');
  });

  it('has a working example for Whist', () => {
    const { json } = run('whist', [join(projectRoot, 'configs', 'bot.properties'), '--json']);
    assert.equal(typeof json.winner, 'number');
  });
});
