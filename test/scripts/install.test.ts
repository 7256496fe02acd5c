import assert from 'node:assert/strict';
import { existsSync, mkdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { folderWith } from '../support/cli.ts';
import { describeOnUnix, exportsOf, onMachine, programs } from './machine.ts';

const PROVIDE = `console.log((await ${exportsOf('setup/codeServer.js')}.provideCodeServer()).node)`;
const asNode = (version) =>
  `Object.defineProperty(process.versions, 'node', { value: '${version}' }); ${PROVIDE}`;

/** Lays out the packages as npm would. A native module loads only once it has been built. */
const npmThatBuildsWith = (build) => `
  if [ "$1" = exec ]; then ${build}; exit; fi
  [ -f package.json ] || exit 0
  node=$(grep -o 'node-[a-z0-9-]*' package.json)
  if [ -n "$node" ]; then
    mkdir -p node_modules/$node/bin && ln -s "${process.execPath}" node_modules/$node/bin/node
    exit
  fi
  mkdir -p node_modules/code-server/lib/vscode/extensions node_modules/code-server/out/node
  touch node_modules/code-server/out/node/entry.js
  for name in argon2 @vscode/spdlog; do
    mkdir -p node_modules/$name && echo {} > node_modules/$name/package.json
  done`;

function machineWith(cache, build) {
  const tools = programs({ npm: npmThatBuildsWith(build), python3: '', make: '', 'g++': '' });
  return { PATH: `${tools}:/usr/bin:/bin`, WHIST_CACHE: cache };
}

describeOnUnix('Installing code-server', () => {
  const folderIn = (cache) => join(cache, 'code-server-4.100.3');

  it('does not count as finished when npm skips a build and reports success', async () => {
    const cache = folderWith();
    await assert.rejects(
      onMachine(machineWith(cache, 'true'), asNode('20.19.0')),
      /was installed, but does not work[^]*Cannot find module 'argon2'/,
    );
    assert.ok(!existsSync(folderIn(cache)));
  });

  it('replaces a broken cache that is marked as finished, and keeps it for another Node.js', async () => {
    const cache = folderWith();
    mkdirSync(join(folderIn(cache), 'node_modules', 'code-server'), { recursive: true });
    writeFileSync(join(folderIn(cache), 'finished'), '');
    const built = () => readFileSync(join(folderIn(cache), 'node_modules/argon2/index.js'), 'utf8');

    const first = await onMachine(machineWith(cache, 'echo 1 > index.js'), asNode('20.19.0'));
    assert.equal(built(), '1\n');
    assert.ok(first.endsWith(`${process.execPath}\n`));

    const second = await onMachine(machineWith(cache, 'echo 2 > index.js'), asNode('26.0.0'));
    assert.equal(built(), '1\n');
    assert.match(second, /-20\.\d+\.\d+\/node_modules\/node-[\w-]+\/bin\/node\n$/);
  });
});
