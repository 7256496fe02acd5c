// How a bot's imports are found and read. These hooks suit both of Node's ways to register them,
// so they never wait for the next hook's result.
import { existsSync, readFileSync } from 'node:fs';
import { createRequire, type LoadHook, type ResolveHook } from 'node:module';
import { join } from 'node:path';
import { fileURLToPath, pathToFileURL } from 'node:url';
import { transform } from 'sucrase';
import { name as LIBRARY } from '../../package.json';

const TYPESCRIPT = /^file:.*\.m?ts$/i;

/** Lends the library to a bot that has not installed it, and lets TypeScript import as it does. */
export const resolve: ResolveHook = (specifier, context, next) => {
  const { parentURL = '' } = context;
  if (specifier === LIBRARY && !isInstalledFor(parentURL))
    return {
      url: pathToFileURL(join(__dirname, 'library.js')).href,
      format: 'module',
      shortCircuit: true,
    };
  if (!TYPESCRIPT.test(parentURL) || !specifier.startsWith('.')) return next(specifier, context);
  // TypeScript calls `helper.ts` by the names `./helper.js` and `./helper` too.
  const sources = [specifier.replace(/js$/, 'ts'), `${specifier}.ts`];
  const source = sources.find(
    (each) => /\.m?ts$/.test(each) && existsSync(new URL(each, parentURL)),
  );
  return next(source ?? specifier, context);
};

/** Takes the types out of TypeScript. */
export const load: LoadHook = (url, context, next) =>
  TYPESCRIPT.test(url)
    ? { format: 'module', source: withoutTypes(url), shortCircuit: true }
    : next(url, context);

function isInstalledFor(importer: string): boolean {
  const folders = createRequire(importer).resolve.paths(LIBRARY) ?? [];
  return folders.some((folder) => existsSync(join(folder, LIBRARY)));
}

function withoutTypes(url: string): string {
  const file = fileURLToPath(url);
  try {
    const { code, sourceMap } = transform(readFileSync(file, 'utf8'), {
      transforms: ['typescript'],
      disableESTransforms: true,
      filePath: file,
      sourceMapOptions: { compiledFilename: file },
    });
    const map = Buffer.from(JSON.stringify({ ...sourceMap, sources: [url] })).toString('base64');
    return `${code}\n//# sourceMappingURL=data:application/json;base64,${map}`;
  } catch (error) {
    const { message, loc } = error as Error & { loc?: { line: number; column: number } };
    if (!loc) throw error;
    const fault = new SyntaxError(message.replace(`Error transforming ${file}: `, ''));
    fault.stack = `${String(fault)}\n    at ${file}:${loc.line}:${loc.column}`;
    throw fault;
  }
}
