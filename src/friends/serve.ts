import type { Listen, Server } from '../platform/platform.ts';
import type { Table } from '../table/play/table.ts';
import type { Secrets } from './guestList.ts';
import { HostedTable, type Hosting } from './hostedTable.ts';

/** How often the table looks whether another window has taken its game, and so needs its port. */
const OWNER_CHECK_MS = 2000;
/** How long a port that was ours is waited for, since the host before this one may still be closing. */
const PORT_WAIT_MS = 3 * OWNER_CHECK_MS;
const PORT_RETRY_MS = 250;

/** A hosted table that can be reached. */
export interface ServedTable {
  readonly hosted: HostedTable;
  /** Whether its old port was taken, so that friends need the new link. */
  readonly hasMoved: boolean;
  readonly isClosed: boolean;
  /** Stops listening. It leaves the table itself to its owner. */
  close(): Promise<void>;
}

/** Listens for a table's friends, until it is closed or another window takes the game. */
export async function serveTable(
  table: Table,
  secrets: Secrets,
  hosting: Omit<Hosting, 'url'> & { readonly listen: Listen; readonly isResuming: boolean },
): Promise<ServedTable> {
  const wanted = secrets.port;
  // No page can connect before the port is known and the table is made, which follow at once.
  const listenOn = (port: number): Promise<Server> =>
    hosting.listen(secrets.listen, port, (socket) => hosted.accept(socket));
  const server = await (hosting.isResuming ? regain(wanted, listenOn) : listenOn(wanted));
  const { port, url } = server;
  const hosted: HostedTable = new HostedTable(table, { ...secrets, port }, { ...hosting, url });
  const timer = setInterval(
    () => void (table.loss ? close() : table.saved.checkOwner()),
    OWNER_CHECK_MS,
  );

  const served = {
    hosted,
    hasMoved: hosting.isResuming && port !== wanted,
    isClosed: false,
    close,
  };

  function close(): Promise<void> {
    served.isClosed = true;
    clearInterval(timer);
    hosted.close();
    return server.close();
  }
  return served;
}

async function regain(port: number, listenOn: (port: number) => Promise<Server>): Promise<Server> {
  for (let waited = 0; waited < PORT_WAIT_MS; waited += PORT_RETRY_MS) {
    const server = await listenOn(port).catch(() => undefined);
    if (server) return server;
    await new Promise((resolve) => setTimeout(resolve, PORT_RETRY_MS));
  }
  return listenOn(0);
}
