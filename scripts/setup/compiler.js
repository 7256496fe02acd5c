import { existsSync, symlinkSync } from 'node:fs';
import path from 'node:path';
import { temporaryFolder } from '../system/folders.js';
import { npm, run } from '../system/processes.js';

/** What node-gyp needs, and the programs that it accepts for each. */
const TOOLS = {
  Python: [process.env.PYTHON, 'python3', 'python'],
  make: [process.env.MAKE, 'make'],
  'a C++ compiler': [process.env.CXX, 'g++', 'c++'],
};

/** Names the tools for compiling a native module that this machine lacks. */
export async function missingBuildTools() {
  const missing = [];
  for (const [tool, commands] of Object.entries(TOOLS)) {
    // Each is run, because macOS has stand-ins on the path that only offer to install the tool.
    const trials = commands.flatMap((command) => (command ? [printVersion(command)] : []));
    await Promise.any(trials).catch(() => missing.push(tool));
  }
  return missing;
}

/** @param {string} command A program, or several words such as `ccache g++`. */
function printVersion(command) {
  return run(command.split(' ')[0], ['--version'], { stdio: 'pipe' });
}

/**
 * Compiles the native module in a folder, for a given Node.js.
 * @param {string} cwd
 * @param {string} builder
 * @param {string} node
 */
export async function compile(cwd, builder, node) {
  const env = { ...process.env, ...headersOf(node), JOBS: 'max' };
  // Not `npm rebuild`, which builds or skips according to npm's version and settings.
  await npm(['exec', '--call', `${builder} rebuild`], { cwd, env, stdio: 'pipe' });
}

/**
 * Points node-gyp at the headers that came with a Node.js, which it would otherwise download.
 * @param {string} node
 */
function headersOf(node) {
  const prefix = path.resolve(node, '..', '..');
  if (!existsSync(path.join(prefix, 'include', 'node', 'node.h'))) return {};
  // Linked, because the build fails under a path that has a space in it.
  const link = path.join(temporaryFolder({ prefix: 'whist-' }), 'node');
  symlinkSync(prefix, link);
  return { npm_config_nodedir: link };
}
