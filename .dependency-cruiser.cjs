const { existsSync, readdirSync } = require('node:fs');
const { join } = require('node:path');

/** A rule that lets a part of `src` import from itself and the named parts only. */
const mayImport = (part, others) => ({
  name: `imports-of-${part}`,
  severity: 'error',
  from: { path: `^src/${part}[/.]` },
  to: { path: '^src/', pathNot: `^src/(${[part, ...others].join('|')})[/.]` },
});

/** The only files that may use Node.js. All the others run in a browser too. */
const ON_NODE =
  '^src/(cli/|platform/node/|workers/(node|bot|hooks|keeper)\\.ts|extension/node\\.ts)';
const ON_THE_WEB = '^src/(platform/web/|(workers|extension)/web\\.ts)';

/** The names of the games' own folders and files, in every layer. */
const GAME = `(${readdirSync(join(__dirname, 'src', 'engine'))
  .filter((name) => existsSync(join(__dirname, 'src', 'engine', name, 'players')))
  .join('|')})`;
/** The files that list a layer's games, or that are one game's own program. */
const LISTS = '/games(/index)?\\.ts$|^src/library\\.ts$|^src/cli/(bin/|threeTrios\\.ts)';

module.exports = {
  forbidden: [
    mayImport('engine', []),
    mayImport('protocol', ['engine']),
    mayImport('library', ['engine']),
    mayImport('platform', ['engine']),
    mayImport('runner', ['engine', 'platform']),
    mayImport('arena', ['engine', 'platform', 'runner']),
    mayImport('workers', ['engine', 'platform', 'runner', 'arena']),
    mayImport('store', ['engine', 'platform']),
    mayImport('table', ['engine', 'platform', 'runner', 'store', 'protocol']),
    mayImport('friends', ['engine', 'platform', 'store', 'table', 'protocol']),
    mayImport('cli', ['engine', 'platform', 'runner', 'arena', 'store', 'table', 'friends']),
    mayImport('extension', [
      'engine',
      'platform',
      'runner',
      'arena',
      'store',
      'table',
      'protocol',
      'friends',
    ]),
    mayImport('webview', ['engine', 'protocol']),
    {
      name: 'no-node-in-portable-code',
      severity: 'error',
      from: { path: '^src/', pathNot: ON_NODE },
      to: { dependencyTypes: ['core'] },
    },
    {
      name: 'platforms-are-handed-in',
      severity: 'error',
      from: { path: '^src/', pathNot: `${ON_NODE}|${ON_THE_WEB}` },
      to: { path: `${ON_NODE}|${ON_THE_WEB}` },
    },
    {
      name: 'shared-code-knows-no-game',
      severity: 'error',
      from: { path: '^src/', pathNot: `/${GAME}[/.]|${LISTS}` },
      to: { path: `^src/.*/${GAME}[/.]` },
    },
    {
      name: 'games-do-not-know-each-other',
      severity: 'error',
      from: { path: `^src/.*/${GAME}[/.]` },
      to: { path: `^src/.*/${GAME}[/.]`, pathNot: '/$1[/.]' },
    },
    {
      name: 'only-the-extension-knows-vscode',
      severity: 'error',
      from: { pathNot: '^src/extension' },
      to: { path: '^vscode$|@types/vscode/' },
    },
    {
      name: 'webview-holds-no-rules',
      severity: 'error',
      from: { path: '^src/(webview|protocol)' },
      to: {
        path: '^src/engine',
        pathNot:
          '/(board|card|seat|fourSeats|sides|words|scoreText|moveText|conventions|playerTypes|faultPlaces)\\.ts$',
        dependencyTypesNot: ['type-only'],
      },
    },
    {
      name: 'players-cannot-reach-the-game',
      comment: 'A player works from its view and its events, never from a state or the settings.',
      severity: 'error',
      from: { path: '^src/engine/[^/]+/(players/|search/|book/|(player|casual|advice)\\.ts)' },
      to: {
        path: '^src/engine/[^/]+/(session|rules|state|deal|dealer|game|settings|record)\\.ts$',
        // These deal no cards, and a search plays its own guesses by them.
        pathNot: '^src/engine/(tricks/(rules|state)|play/rules)\\.ts$',
        reachable: true,
      },
    },
    {
      name: 'plain-tricks-take-any-number-of-seats',
      severity: 'error',
      from: { path: '^src/engine/tricks/(rules|state|game|knowledge|trick)\\.ts$' },
      to: { path: '^src/engine/tricks/fourSeats\\.ts$' },
    },
    { name: 'no-cycles', severity: 'error', from: {}, to: { circular: true } },
  ],
  options: {
    doNotFollow: { path: 'node_modules' },
    tsPreCompilationDeps: true,
    enhancedResolveOptions: { exportsFields: ['exports'], conditionNames: ['import', 'default'] },
  },
};
