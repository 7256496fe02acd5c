import { writeFile } from 'node:fs/promises';
import { fileURLToPath } from 'node:url';
import { build } from 'esbuild';
import { writeBotTypes } from './scripts/botTypes.js';
import { ARTWORK, cardFacesPlugin } from './scripts/cardFaces.js';
import { writeNotices } from './scripts/notices.js';
import { sharedVscodePlugin } from './scripts/sharedVscode.js';
import { writeStorePage } from './scripts/storePage.js';
import { writeRecordSchemas } from './scripts/recordSchemas.js';
import { withoutNodePlugin } from './scripts/withoutNode.js';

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
const forBrowser = { ...shared, target: 'es2023', minify: true, sourcemap: false };

const bundles = await Promise.all([
  build({
    ...forNode,
    entryPoints: { extension: 'src/extension/node.ts' },
    minify: true,
    plugins: [sharedVscodePlugin],
  }),
  build({
    ...forNode,
    entryPoints: {
      whist: 'src/cli/bin/whist.ts',
      'three-trios': 'src/cli/bin/threeTrios.ts',
      worker: 'src/workers/node.ts',
      bot: 'src/workers/bot.ts',
      keeper: 'src/workers/keeper.ts',
    },
  }),
  build({ ...forNode, entryPoints: ['src/workers/hooks.ts'], minify: true, sourcemap: false }),
  build({
    ...shared,
    platform: 'node',
    format: 'esm',
    entryPoints: ['src/library.ts'],
    loader: { '.txt': 'text' },
    sourcemap: false,
  }),
  // In a browser, VS Code refuses this package's entry unless it ends in ".cjs", and then loads that
  // name with ".js" added. vsce insists on a file of the name as it stands, so one is written below.
  build({
    ...forBrowser,
    entryPoints: { 'web/extension.cjs': 'src/extension/web.ts' },
    format: 'cjs',
    plugins: [sharedVscodePlugin, withoutNodePlugin],
  }),
  build({
    ...forBrowser,
    entryPoints: { 'web/worker': 'src/workers/web.ts' },
    plugins: [withoutNodePlugin],
  }),
  build({
    ...forBrowser,
    entryPoints: { 'webview/page': 'src/webview/main.tsx' },
    loader: { '.svg': 'dataurl' },
    plugins: [cardFacesPlugin],
  }),
]);
await writeFile(new URL('dist/web/extension.cjs', import.meta.url), '// See extension.cjs.js.\n');

const bundled = bundles.flatMap(({ metafile }) => Object.keys(metafile.inputs));
await writeNotices(root, [...bundled, `node_modules/${ARTWORK}`]);
await writeStorePage(root);
await writeRecordSchemas(root);
await writeBotTypes(root);
