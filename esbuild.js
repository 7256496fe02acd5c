import { fileURLToPath } from 'node:url';
import { build } from 'esbuild';
import { ARTWORK, cardFacesPlugin } from './scripts/cardFaces.js';
import { writeNotices } from './scripts/notices.js';
import { sharedVscodePlugin } from './scripts/sharedVscode.js';
import { writeStorePage } from './scripts/storePage.js';

const root = fileURLToPath(new URL('.', import.meta.url));
const shared = {
  absWorkingDir: root,
  outdir: 'dist',
  bundle: true,
  sourcemap: true,
  metafile: true,
  logLevel: 'warning',
};
const forNode = { ...shared, platform: 'node', target: 'node20', outExtension: { '.js': '.cjs' } };

const bundles = await Promise.all([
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
const bundled = bundles.flatMap(({ metafile }) => Object.keys(metafile.inputs));
await writeNotices(root, [...bundled, `node_modules/${ARTWORK}`]);
await writeStorePage(root);
