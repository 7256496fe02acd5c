const { renameSync, writeFileSync } = require('node:fs');
const Mocha = require('mocha');

/** Prints as Mocha usually does, and at the end writes the totals to WHIST_TALLY_FILE. */
module.exports = class TallyReporter extends Mocha.reporters.Spec {
  constructor(runner, options) {
    super(runner, options);
    runner.on('retry', (test, error) => {
      // Whole, with its line and what it waited for: a failure that passes next time leaves no other trace.
      console.log(`Trying again: ${test.title}\n${error.stack}`.replace(/^/gm, '      '));
    });
    runner.once('end', () => {
      const { passes, failures, pending } = this.stats;
      const tallyFile = process.env.WHIST_TALLY_FILE;
      // Written and then renamed, because the runner may be watching for the file to appear.
      const draft = `${tallyFile}.draft`;
      writeFileSync(draft, JSON.stringify({ passed: passes, failed: failures, skipped: pending }));
      renameSync(draft, tallyFile);
    });
  }
};
