import assert from 'node:assert/strict';
import { setTimeout } from 'node:timers/promises';
import { humanSeats, startMatch } from '../../src/engine/game.ts';
import { newSaveId } from '../../src/store/ids.ts';
import { Table } from '../../src/table/table.ts';
import { Viewpoint } from '../../src/table/viewpoint.ts';
import { runtimeIn } from './cli.ts';

/** Waits until a condition holds. */
export async function until(condition) {
  for (let tries = 0; tries < 60_000; tries++) {
    const result = await condition();
    if (result) return result;
    await setTimeout(1);
  }
  assert.fail(`Gave up waiting for ${condition}`);
}

/** Stands in for a page at a table: it keeps what it is sent, as JSON carries it. */
export function pageAt(
  table,
  seats = humanSeats(table.game, table.match.state),
  onPost = () => {},
) {
  const messages = [];
  const post = (message) => {
    messages.push(JSON.parse(JSON.stringify(message)));
    onPost(messages.at(-1));
  };
  const viewpoint = new Viewpoint(table, seats, {
    pageNumber: 0,
    post,
    look: () => ({}),
    rememberSpeed() {},
  });
  viewpoint.receive({ type: 'ready' });
  return {
    table,
    messages,
    raw: (message) => viewpoint.receive(message),
    send: (message) => viewpoint.receive({ turn: table.turn, ...message }),
    get snapshot() {
      return messages.findLast((message) => message.type === 'snapshot').snapshot;
    },
    get board() {
      return this.snapshot.board;
    },
  };
}

/** Gives the tests of a suite a way to open tables, and closes those after each test. */
export function tablesOf(presenter) {
  const tables = [];
  afterEach(() => tables.splice(0).forEach((table) => table.close()));
  return (state, speed = 'instant') => {
    tables.push(
      new Table(presenter, startMatch(presenter.game, state), {
        id: newSaveId(),
        speed,
        runtime: runtimeIn('.'),
      }),
    );
    return tables.at(-1);
  };
}
