import { fileURLToPath } from 'node:url';
import { build } from 'esbuild';
import { cardFacesPlugin } from './scripts/cardFaces.js';
import { sharedVscodePlugin } from './scripts/sharedVscode.js';
import { writeStorePage } from './scripts/storePage.js';

const root = fileURLToPath(new URL('.', import.meta.url));
const shared = {
  absWorkingDir: root,
  outdir: 'dist',
  bundle: true,
  sourcemap: true,
  logLevel: 'warning',
};
const forNode = { ...shared, platform: 'node', target: 'node20', outExtension: { '.js': '.cjs' } };

await Promise.all([
  build({
    ...forNode,
    entryPoints: { extension: 'src/extension/activate.ts' },
    minify: true,
    plugins: [sharedVscodePlugin],
  }),
  build({
    ...forNode,
    entryPoints: {
      whist: 'src/cli/bin/whist.ts',
      'three-trios': 'src/cli/bin/threeTrios.ts',
      worker: 'src/runner/bin/worker.ts',
      bot: 'src/runner/bin/bot.ts',
    },
  }),
  build({
    ...shared,
    platform: 'node',
    format: 'esm',
    entryPoints: ['src/library.ts'],
    sourcemap: false,
  }),
  build({
    ...shared,
    entryPoints: { 'webview/page': 'src/webview/main.tsx' },
    target: 'es2023',
    minify: true,
    sourcemap: false,
    loader: { '.svg': 'dataurl' },
    plugins: [cardFacesPlugin],
  }),
]);
await writeStorePage(
  new URL('README.md', import.meta.url),
  new URL('dist/README.md', import.meta.url),
);
