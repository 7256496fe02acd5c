const bot = (choose, extra = '') =>
  `export default () => ({\n  ${extra}choose(view, random) {\n    ${choose}\n  },\n});\n`;

/** A Whist bot that plays its first legal card, after running some code. */
export const botThat = (code) => bot(`${code}; return view.legal[0];`);

/** Faulty bots by kind: the source, and what the message about it must say after the bot's path. */
export const FAULTY_BOTS = {
  throws: [bot("throw new Error('boom');"), /threw Error: boom\n\s+at .*choose .*throws\.mjs:3:/],
  'returns-nonsense': [bot('return { rank: 42 };'), /returned \{"rank":42\}/],
  'returns-nothing': [bot(''), /returned undefined from choose/],
  loops: [bot('for (;;);'), /took more than its \d+ ms\.\n\s+at .*choose .*loops\.mjs:3:/],
  'never-answers': [bot('return new Promise(() => {});'), /took more than its \d+ ms/],
  'eats-memory': [
    bot('for (const all = new Map(); ; ) all.set(all.size, Array(1000).fill(0.5));'),
    /used more than its \d+ MB/,
  ],
  'eats-buffers': [
    bot('for (const all = []; ; ) all.push(Buffer.alloc(1e6, 1));'),
    /used more than its \d+ MB[^]*eats-buffers\.mjs:3:/,
  ],
  exits: [bot('process.exit(3);'), /ended its own process \(exit status 3\)/],
  'throws-listening': [
    bot('', "observe() { throw new Error('deaf'); },\n  "),
    /threw Error: deaf\n\s+at .*observe/,
  ],
  'has-a-typo': ['export default () => {\n  return {{;\n};', /SyntaxError[^]*has-a-typo\.mjs:2/],
  'exports-nothing': ['export const answer = 42;', /must have a function as its default export/],
};

/** The time and memory under which a kind of faulty bot fails for its own reason, and soon. */
export const limitsFor = (kind) => ({ time: /loops|never/.test(kind) ? 1500 : 60_000, memory: 64 });
