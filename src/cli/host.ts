import { once } from 'node:events';
import { isIP } from 'node:net';
import { InvalidArgumentError, type Command } from 'commander';
import { renderUnicodeCompact } from 'uqr';
import { keyName } from '../engine/files/keys.ts';
import { InputError } from '../engine/files/problem.ts';
import { humanSeats } from '../engine/play/game.ts';
import { keysOf } from '../engine/whichGame.ts';
import { printable } from '../engine/words.ts';
import { newSecrets } from '../friends/guestList.ts';
import { hasGuests, hostedGameOf, tunnelAddress } from '../friends/hostedGame.ts';
import { serveTable } from '../friends/serve.ts';
import type { Listen } from '../platform/platform.ts';
import { Table } from '../table/play/table.ts';
import { causeOf } from './files.ts';
import type { SetFlag } from './gameFile.ts';
import { HostedFiles, keptSecretsOf } from './hostedFiles.ts';
import type { Beginning, PlayFlags } from './play.ts';
import { numberBetween, runtimeFor } from './runtime.ts';
import { interruption } from './terminal.ts';

/** The flags of `host`, besides those that describe a game. */
export interface HostFlags extends PlayFlags {
  readonly listen?: string;
  readonly port?: number;
  readonly address?: string;
}

/** Gives a command the flags that say where a table is served. */
export function serving(command: Command): Command {
  return command
    .option(
      '--listen <address>',
      'the address to listen on, or network for the local network (default: 127.0.0.1)',
      (typed) => {
        // Node.js would look a name up, and take an empty one for every network.
        if (isIP(typed) || typed === 'network' || typed === 'localhost') return typed;
        throw new InvalidArgumentError('It must be network, or an address such as 127.0.0.1.');
      },
    )
    .option('--port <n>', 'the port to listen on (default: 0, for any)', numberBetween(0, 65_535))
    .option('--address <url>', 'the public address of a tunnel to that port', (typed) => {
      const address = tunnelAddress(typed);
      if (address === undefined)
        throw new InvalidArgumentError('It must be such as https://example.org/.');
      return address;
    });
}

/** Refuses a seed, in whichever flag it is given. */
export function refuseSeed(id: string, { seed, set = [] }: SetFlag & { seed?: string }): void {
  const isSet = set.some(
    (pair) => keyName(keysOf(id), pair.replace(/\s*=[^]*/, '').trim()) === 'seed',
  );
  if (seed !== undefined || isSet)
    throw new InputError(
      `${isSet ? '--set' : '--seed'}: A hosted game draws a secret seed, so that nobody can know the cards.`,
    );
}

/** Hosts a game for friends until it is interrupted. `record` is the file that it goes on from, if any. */
export async function hostInTerminal(
  { game, state, folder, assisted, notes }: Beginning,
  record: string | undefined,
  flags: HostFlags,
): Promise<void> {
  const given = { game, state, origin: {} };
  if (!hasGuests(given) && humanSeats(game, state).length === 0)
    throw new InputError('Nobody could sit down. Make at least one seat a guest.');
  const kept = record === undefined ? undefined : await keptSecretsOf(record, given);
  const goesOn = kept !== undefined || game.moves(state).length > 0;
  const { listen = '127.0.0.1', port = 0, address = null } = { ...kept, ...flags };
  const where = { listen, port, address };
  const secrets = kept
    ? { ...kept, ...where }
    : newSecrets({ ...where, hasSetCards: goesOn || game.setup.fixesCards(state) });

  const runtime = runtimeFor(folder, flags);
  const files = new HostedFiles(flags.record);
  const first = { ...hostedGameOf(given, goesOn), assisted, notes };
  (await files.claim(first))?.write(first);
  const table = new Table(files.keep(first), {
    speed: 'normal',
    platform: runtime.platform,
    botSetup: () => runtime,
    keep: (playable) => files.keep(playable),
    saves: () => Promise.resolve([]),
  });
  const served = await serveTable(table, secrets, {
    platform: runtime.platform,
    listen: runtime.platform.listen as Listen,
    isResuming: kept !== undefined && flags.port === undefined,
    keep: (latest) => files.keepSecrets(latest),
  }).catch((error: unknown) => {
    throw new Error(
      `The table cannot be served on ${printable(listen)}, port ${port}: ${causeOf(error)}.`,
    );
  });

  const interrupted = once(interruption(), 'abort');
  const { invitation, hostLink } = served.hosted;
  if (served.hasMoved)
    console.error("The table's old port is taken. Send your friends the new link.");
  console.log(
    flags.json
      ? JSON.stringify({ invitation, hostLink })
      : [
          renderUnicodeCompact(invitation, { border: 2 }),
          `Send your friends this link: ${invitation}`,
          `Your own page, with the host's controls: ${hostLink}`,
          ...(listen === '127.0.0.1' && address === null
            ? [
                'The links work only on this machine. For others, give --listen network or --address URL.',
              ]
            : []),
          'This machine holds every hand. Press Ctrl+C to stop.',
        ].join('\n'),
  );
  await interrupted;
  await served.close();
  table.close();
  await files.close(table.playable);
}
