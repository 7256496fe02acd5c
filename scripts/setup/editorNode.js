import path from 'node:path';
import { cacheFolder } from '../system/folders.js';
import { run } from '../system/processes.js';
import { installPackages, keepInstalled } from './cachedInstall.js';

/** code-server 4.100 supports Node.js 20 alone. On newer ones it hangs while it unzips a .vsix. */
const MAJOR = '20';
const VERSION = `${MAJOR}.19.5`;

/** npm's `node` package has one of these for each platform, with the program and its headers. */
const PLATFORM = `${process.platform}-${process.arch}`;
const PACKAGE = PLATFORM === 'darwin-arm64' ? `node-bin-${PLATFORM}` : `node-${PLATFORM}`;

/** Returns the path of a Node.js that suits code-server: this one, or else one from npm. */
export async function provideEditorNode() {
  if (process.versions.node.startsWith(`${MAJOR}.`)) return process.execPath;
  const folder = path.join(cacheFolder, `${PACKAGE}-${VERSION}`);
  await keepInstalled(folder, {
    install(staging) {
      console.log(`Installing Node.js ${VERSION} for code-server in ${folder}…`);
      return installPackages(staging, { [PACKAGE]: VERSION });
    },
    tryOut: (installed) => run(programIn(installed), ['--version'], { stdio: 'pipe' }),
  });
  return programIn(folder);
}

/** @param {string} folder */
function programIn(folder) {
  return path.join(folder, 'node_modules', PACKAGE, 'bin', 'node');
}
