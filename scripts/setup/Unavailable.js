/** This machine lacks something that set-up cannot install, so the tests that need it are skipped. */
export class Unavailable extends Error {}
