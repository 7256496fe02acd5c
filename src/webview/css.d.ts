// esbuild gathers the imported stylesheets into one.
declare module '*.css';
