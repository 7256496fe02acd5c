// `npm run mutate`: changes the rules in small ways, and lists each change that no test notices.
export default {
  mutate: [
    'src/engine/*/{rules,scoring,deal}.ts',
    'src/engine/german/stock.ts',
    'src/engine/ohHell/bidding.ts',
    'src/engine/tricks/{trick,state,dealer}.ts',
    'src/engine/trios/{battle,variants}.ts',
  ],
  testRunner: 'mocha',
  testRunnerNodeArgs: ['--import=tsx'],
  mochaOptions: { spec: ['test/engine/*/{rules,scoring,battle,state,boards}.test.ts'] },
  coverageAnalysis: 'perTest',
  concurrency: 1,
  // Stryker works on a copy, which needs only these.
  ignorePatterns: ['/*', '!/src', '!/test', '!/configs', '!/package.json'],
  tempDirName: '.cache/stryker',
  reporters: ['clear-text', 'progress-append-only'],
  clearTextReporter: { reportTests: false, logTests: false },
};
