/** A rule that lets a part of `src` import from itself and the named parts only. */
const mayImport = (part, others) => ({
  name: `imports-of-${part}`,
  severity: 'error',
  from: { path: `^src/${part}` },
  to: { path: '^src/', pathNot: `^src/(${[part, ...others].join('|')})` },
});

module.exports = {
  forbidden: [
    mayImport('engine', []),
    mayImport('protocol', ['engine']),
    mayImport('library', ['engine']),
    mayImport('platform', []),
    mayImport('runner', ['engine']),
    mayImport('store', ['engine', 'platform']),
    mayImport('table', ['engine', 'platform', 'runner', 'store', 'protocol']),
    mayImport('cli', ['engine', 'platform', 'runner']),
    mayImport('extension', ['engine', 'platform', 'runner', 'store', 'table', 'protocol']),
    mayImport('webview', ['engine', 'protocol']),
    {
      name: 'engine-needs-no-platform',
      severity: 'error',
      from: { path: '^src/(engine|webview|protocol)' },
      to: { dependencyTypes: ['core'] },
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
        pathNot: '/(board|card|seat|words|faultPlaces)\\.ts$',
        dependencyTypesNot: ['type-only'],
      },
    },
    {
      name: 'players-cannot-reach-the-game',
      comment: 'A player works from its view and its events, never from a state or the settings.',
      severity: 'error',
      from: { path: '^src/engine/(whist|trios)/(players|search)/' },
      to: { path: '^src/engine/(session|(whist|trios)/(rules|deal|game|settings|record))\\.ts$' },
    },
    {
      name: 'no-cycles',
      severity: 'error',
      from: {},
      to: { circular: true, viaOnly: { dependencyTypesNot: ['type-only'] } },
    },
  ],
  options: {
    doNotFollow: { path: 'node_modules' },
    tsPreCompilationDeps: true,
    enhancedResolveOptions: { exportsFields: ['exports'], conditionNames: ['import', 'default'] },
  },
};
