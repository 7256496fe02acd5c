import { readdirSync, statSync, writeFileSync } from 'node:fs';
import path from 'node:path';

/**
 * Writes the library's types as one file, which gives a bot its completions with nothing installed.
 * It takes some seconds, so it is done only when the engine has changed.
 * @param {string} root
 */
export async function writeBotTypes(root) {
  const target = path.join(root, 'dist', 'whist-and-three-trios.d.ts');
  const library = path.join(root, 'src', 'library.ts');
  const engine = path.join(root, 'src', 'engine');
  const sources = readdirSync(engine, { recursive: true }).map((name) => path.join(engine, name));
  const changedAt = (file) => statSync(file, { throwIfNoEntry: false })?.mtimeMs ?? -1;
  if ([library, ...sources].every((file) => changedAt(file) < changedAt(target))) return;

  const { generateDtsBundle } = await import('dts-bundle-generator');
  const [types] = generateDtsBundle(
    [{ filePath: library, output: { noBanner: true, exportReferencedTypes: false } }],
    { preferredConfigPath: path.join(root, 'tsconfig.library.json') },
  );
  const members = types.replace(/^(export )?declare /gm, '$1');
  writeFileSync(target, `declare module 'whist-and-three-trios' {\n${members}}\n`);
}
