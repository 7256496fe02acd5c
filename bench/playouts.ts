import { execFileSync, spawnSync } from 'node:child_process';
import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { median } from 'simple-statistics';
import { pick, seededStream, shuffled } from '../src/engine/random.ts';
import { PACK } from '../src/engine/whist/card.ts';
import { Dice } from '../src/engine/whist/search/dice.ts';
import { bitOf, encode, suitIn } from '../src/engine/whist/search/holding.ts';
import { playOut } from '../src/engine/whist/search/playout.ts';
import { placeOf, Position } from '../src/engine/whist/search/position.ts';
import * as Styles from '../src/engine/whist/search/styles.ts';
import { SEATS } from '../src/engine/whist/seat.ts';
import { report } from './report.ts';

const { AIMLESS, COUNTING, EAGER, LAWLESS, THRIFTY, styledCard } = Styles;
const DEALS = 2000;
const PASSES = 10;
const ROUNDS = 15;
/** Few enough points that some deals end the game. */
const NEED = 6;

/** A whole deal with a counter in seat 0, as in the search, and opponents of any style. */
function anyDeal(random) {
  const start = new Position();
  start.tricksLeft = 13;
  start.trump = pick([0, 1, 2, 3], random);
  start.toPlay = pick(SEATS, random);
  shuffled(PACK.map(encode), random).forEach((card, place) => {
    start.hands[placeOf(place % 4, suitIn(card))] |= bitOf(card);
  });
  const styles = Uint8Array.from(SEATS, (seat) =>
    seat === 0 ? COUNTING : pick([COUNTING, EAGER, THRIFTY, AIMLESS, LAWLESS], random),
  );
  for (const seat of SEATS) if (styles[seat] === LAWLESS) start.ruleBreakers |= 1 << seat;
  return { start, styles };
}

function runTypeScript(deals) {
  const before = process.cpuUsage();
  const [position, needs, dice] = [new Position(), new Int32Array(4), new Dice(1)];
  let checksum = 0;
  for (let pass = 0; pass < PASSES; pass++) {
    for (const { start, styles } of deals) {
      position.copy(start);
      for (let seat = 0; seat < 4; seat++) needs[seat] = NEED;
      const lead = styledCard(position, AIMLESS, dice);
      checksum = (Math.imul(checksum, 31) + playOut(position, lead, styles, needs, dice)) | 0;
      for (let seat = 0; seat < 4; seat++) checksum = (Math.imul(checksum, 31) + needs[seat]) | 0;
    }
  }
  const { user, system } = process.cpuUsage(before);
  return { checksum: checksum >>> 0, seconds: (user + system) / 1e6 };
}

function runCpp(program, deals) {
  const numbers = deals.flatMap(({ start, styles }) => [
    ...[start.trump, start.toPlay, start.ruleBreakers],
    ...start.hands,
    ...styles,
  ]);
  const input = [PASSES, NEED, deals.length, ...numbers].join(' ');
  const [checksum, seconds] = execFileSync(program, { input }).toString().split(' ').map(Number);
  return { checksum, seconds };
}

function compare(compiler, folder) {
  const program = join(folder, 'playouts');
  const source = fileURLToPath(new URL('playouts.cpp', import.meta.url));
  // A fused multiply-add rounds differently from JavaScript, and would break ties differently.
  execFileSync(compiler, ['-std=c++17', '-O2', '-ffp-contract=off', '-o', program, source]);

  const random = seededStream('bench', 'playouts');
  const deals = Array.from({ length: DEALS }, () => anyDeal(random));
  // Taking turns, and then medians, evens out the warm-up and the machine's other work.
  const rounds = Array.from({ length: ROUNDS }, () => {
    const [ours, theirs] = [runTypeScript(deals), runCpp(program, deals)];
    if (ours.checksum !== theirs.checksum) {
      throw new Error('The two loops played differently: bring playouts.cpp up to date.');
    }
    return { ours: (DEALS * PASSES) / ours.seconds, theirs: (DEALS * PASSES) / theirs.seconds };
  });
  const typical = (figure) => median(rounds.map(figure));
  report(
    'playouts of whole deals, TypeScript',
    typical(({ ours }) => ours),
    'a second',
  );
  report(
    'the same playouts, C++ at -O2',
    typical(({ theirs }) => theirs),
    'a second',
  );
  report(
    'TypeScript against C++',
    typical(({ ours, theirs }) => ours / theirs),
    'times',
    { atLeast: 0.6 },
  );
}

const compiler = ['c++', 'g++', 'clang++'].find((name) => !spawnSync(name, ['--version']).error);
if (compiler) {
  const folder = mkdtempSync(join(tmpdir(), 'whist-playouts-'));
  try {
    compare(compiler, folder);
  } finally {
    rmSync(folder, { recursive: true });
  }
} else {
  console.log('  Skipped: there is no C++ compiler (c++, g++ or clang++) on the PATH.');
}
