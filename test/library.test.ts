import assert from 'node:assert/strict';
import { spawnSync } from 'node:child_process';
import { mkdirSync, cpSync } from 'node:fs';
import { createRequire } from 'node:module';
import { join } from 'node:path';
import * as library from 'whist-and-three-trios';
import { folderWith, projectRoot } from './support/cli.ts';
import { board, card } from './support/trios.ts';

const tsc = (args, cwd) =>
  spawnSync(
    process.execPath,
    [createRequire(import.meta.url).resolve('typescript/bin/tsc'), ...args],
    { cwd, encoding: 'utf8' },
  );

describe('The library', () => {
  it('keeps every name that it has ever exported', () => {
    const released = `Knowledge PACK RANKS SUITS beats flipsOfMove legalCards makeRecord playGame readRecord startTrios startWhist
      strengthOf suitOf threeTrios triosPlayers triosSettings whist whistPlayers whistSettings winningPlay`;
    assert.deepEqual(Object.keys(library).sort(), released.split(/\s+/));
  });

  it('plays a game and reads its record back', async () => {
    const { playGame, whist, whistPlayers, startWhist, whistSettings, makeRecord, readRecord } =
      library;
    const start = startWhist(whistSettings({ seed: '1', players: Array(4).fill('smart') }));
    const match = await playGame(whist, start, { playerFor: () => whistPlayers.smart });
    assert.equal(
      Math.max(...readRecord(whist, makeRecord(whist, match), '').value.state.scores),
      20,
    );
  });

  it('gives the flips of a move', () => {
    const view = { board: board('r1111 r1111 .'), hands: { red: [], blue: [card('2222')] } };
    assert.deepEqual(library.flipsOfMove(view, { card: '2222', row: 0, column: 2 }, []), [[0, 1]]);
    assert.deepEqual(
      library.flipsOfMove(view, { card: '2222', row: 0, column: 2 }, ['reverse']),
      [],
    );
  });

  it("has declarations that check a bot, and need no other package's", () => {
    const cwd = folderWith({
      'bot.mts': `import { Knowledge, type CreateWhistPlayer } from 'whist-and-three-trios';
        export const good: CreateWhistPlayer = (place) => ({ choose: () => new Knowledge(place).hand[0] });
        export const bad: CreateWhistPlayer = () => ({ choose: () => 'joker' });`,
    });
    const installed = join(cwd, 'node_modules', 'whist-and-three-trios');
    mkdirSync(installed, { recursive: true });
    cpSync(join(projectRoot, 'package.json'), join(installed, 'package.json'));
    tsc(['-p', 'tsconfig.library.json', '--outDir', join(installed, 'dist', 'types')], projectRoot);
    const { stdout } = tsc(['--strict', '--noEmit', '--module', 'nodenext', 'bot.mts'], cwd);
    assert.deepEqual(stdout.match(/^\S+\(\d+/gm), ['bot.mts(3']);
  });
});
