/**
 * An esbuild plugin for a browser. `properties-reader` imports modules with which to read and
 * write files itself, which it is never asked to do here. Any other import of Node.js still fails the build.
 */
export const withoutNodePlugin = {
  name: 'without-node',
  setup(bundler) {
    bundler.onResolve(
      { filter: /^((node:)?(fs|path)\b|mkdirp$|@kwsites\/file-exists$)/ },
      ({ path, importer }) =>
        importer.includes('properties-reader') ? { path, namespace: 'empty' } : undefined,
    );
    bundler.onLoad({ filter: /./, namespace: 'empty' }, () => ({
      contents: 'module.exports = {}',
    }));
  },
};
