import { spawnSync } from 'node:child_process';
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { folderWith } from '../support/cli.ts';

// What programs can rely on, as a list of facts that are read off an installed package.

const FILES = {
  'whist.properties': `game=whist\nseed=7\nthinkingTime=5\nplayer0=legal\nplayer1=random\nplayer2=smart\nplayer3=expert
    name0=A\nname1=B\nname2=C\nname3=D\nnbStartCards=1\nwinningScore=2\nenforceRules=false\nshowHands=false
    trump=hearts\nleader=2\ndeal=S:A... K... Q... J...`,
  'trios.properties': `game=three-trios\nseed=7\nthinkingTime=5\ngrid=grid.txt\ncards=deck.txt\nred=corners\nblue=cautious
    reverse=true\nfallenAce=true\nsame=false\nplus=true\nredHints=true\nblueHints=true\nshuffle=false`,
  'grid.txt': '1 3\nCCC',
  'deck.txt': 'Ant 5 5 5 5\nBee 2 2 2 2\nCat 1 1 1 1\nDog 4 4 4 A',
  'throws.mjs': 'export default () => ({ choose() { throw new Error("boom"); } });',
  'start.trios.json': JSON.stringify({
    format: 1,
    game: 'three-trios',
    grid: ['C'],
    hands: Object.fromEntries(
      ['red', 'blue'].map((name) => [name, [{ name, north: 1, south: 2, east: 3, west: 4 }]]),
    ),
  }),
};

/** Calls whose every value is promised: they follow from the files and the seed alone. */
const EXACT = [
  'whist check whist.properties',
  'whist play whist.properties --record a.whist.json',
  'whist replay a.whist.json',
  'three-trios check trios.properties',
  'three-trios play trios.properties --record a.trios.json',
  'three-trios replay a.trios.json',
  'three-trios solve start.trios.json',
];
/** Calls of which the fields and their types are promised. */
const SHAPED = [
  'whist review a.whist.json --seat 1',
  'whist play --seed 1 --players throws.mjs,legal,legal,legal',
  'whist arena whist.properties --games 4 --workers 1 --players throws.mjs,legal,legal,legal',
  'three-trios arena --seed 1 --games 2 --workers 1 --players random,greedy',
];
const HELPED = [
  'whist play',
  'whist arena',
  'whist review',
  'three-trios play',
  'three-trios arena',
  'three-trios check',
];

/** A fact for each leaf of a value. */
function leavesOf(value, path, describe, index = (place) => place) {
  if (value === null || typeof value !== 'object') return [`${path} ${describe(value)}`];
  return Object.entries(value).flatMap(([key, inner]) =>
    leavesOf(inner, `${path}.${Array.isArray(value) ? index(key) : key}`, describe, index),
  );
}

const valuesOf = (value, path) => leavesOf(value, path, (leaf) => `= ${JSON.stringify(leaf)}`);
const typesOf = (value, path) =>
  leavesOf(
    value,
    path,
    (leaf) => `: ${leaf === null ? null : typeof leaf}`,
    () => '*',
  );

function manifestFacts({ name, publisher, bin, contributes, activationEvents }) {
  const { commands, configuration, customEditors } = contributes;
  return [
    `extension ${publisher}.${name}`,
    ...Object.keys(bin).map((program) => `program ${program}`),
    ...commands.map(({ command }) => `command ${command}`),
    ...activationEvents.filter((event) => event.startsWith('onWebviewPanel')),
    ...customEditors.flatMap(({ viewType, selector }) =>
      selector.map(({ filenamePattern }) => `editor ${viewType} ${filenamePattern}`),
    ),
    ...Object.entries(configuration.properties).flatMap(([key, setting]) => [
      `setting ${key} ${[setting.type, setting.default, setting.minimum, setting.maximum].join(' ').trim()}`,
      ...(setting.enum ?? []).map((value) => `setting ${key} = ${value}`),
    ]),
  ];
}

/** Every fact about the package in a folder. */
export async function surfaceOf(root) {
  const manifest = JSON.parse(readFileSync(join(root, 'package.json'), 'utf8'));
  const cwd = folderWith(FILES);
  const call = (line) => {
    const [program, ...args] = line.split(' ');
    return spawnSync(process.execPath, [join(root, manifest.bin[program]), ...args], {
      cwd,
      encoding: 'utf8',
    });
  };
  const jsonFacts = (line, factsOf) => {
    const { status, stdout } = call(`${line} --json`);
    return [`${line}: exits with ${status}`, ...factsOf(JSON.parse(stdout || 'null'), `${line}: `)];
  };
  const flagFacts = (line) =>
    (call(`${line} --help`).stdout.match(/(?<=^ {2}(-\w, )?)--[\w-]+/gm) ?? []).map(
      (flag) => `flag ${line} ${flag}`,
    );
  const library = await import(pathToFileURL(join(root, manifest.exports['.'].default)).href);
  const exportFacts = Object.entries(library).flatMap(([name, value]) => [
    `export ${name} : ${typeof value}`,
    ...Object.keys(Array.isArray(value) ? {} : value).map((member) => `export ${name}.${member}`),
  ]);
  return [
    ...new Set([
      ...manifestFacts(manifest),
      ...exportFacts,
      ...HELPED.flatMap(flagFacts),
      ...EXACT.flatMap((line) => jsonFacts(line, valuesOf)),
      ...SHAPED.flatMap((line) => jsonFacts(line, typesOf)),
    ]),
  ];
}
