import fc from 'fast-check';

// A fixed seed, so that a failure shows on every run and every machine.
fc.configureGlobal({ seed: 30006, numRuns: 100 });

export { fc };
