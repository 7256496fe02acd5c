/**
 * An esbuild plugin by which every file gets the `vscode` module through one import. Left alone,
 * esbuild copies its hundreds of members for each file, at activation.
 */
export const sharedVscodePlugin = {
  name: 'shared-vscode',
  setup(bundler) {
    bundler.onResolve({ filter: /^vscode$/ }, ({ path, namespace }) =>
      namespace === 'shared' ? { path, external: true } : { path, namespace: 'shared' },
    );
    bundler.onLoad({ filter: /./, namespace: 'shared' }, () => ({
      contents: "export * from 'vscode'",
    }));
  },
};
