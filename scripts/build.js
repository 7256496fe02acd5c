// The task behind F5, which has to work on a fresh clone too.
import { installDependencies } from './setup/dependencies.js';
import { buildExtension } from './setup/extension.js';

await installDependencies();
await buildExtension();
