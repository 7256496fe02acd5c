import assert from 'node:assert/strict';
import { setTimeout } from 'node:timers/promises';
import { partnershipWhist } from '../../src/engine/partnership/game.ts';
import { undoRequestOf } from '../../src/engine/play/game.ts';
import { FROM_HOST, FROM_PLAYER } from '../../src/protocol/table.ts';
import { Viewpoint } from '../../src/table/play/viewpoint.ts';
import { startPairs } from '../support/pairs.ts';
import { settled, tablesOf, until } from '../support/table.ts';

const TYPES = [FROM_PLAYER, FROM_HOST].flatMap(({ options }) =>
  options.map(({ entries }) => entries.type.literal),
);
const HOST_ACTIONS = [
  'rememberSpeed',
  'saveRecord',
  'review',
  'showExpertLine',
  'openFaultPlace',
  'takeBack',
];

/** Joins a page that keeps all that it is sent, and all that it has its window do. */
function join(table, role, seats) {
  const page = { sent: [], asked: [] };
  const viewpoint = new Viewpoint(table, {
    role,
    seats,
    pageNumber: 0,
    allowsHelp: () => true,
    preferences: () => ({}),
    post: (message) => page.sent.push(JSON.parse(JSON.stringify(message))),
    ...Object.fromEntries(HOST_ACTIONS.map((name) => [name, () => page.asked.push(name)])),
  });
  return Object.assign(page, {
    viewpoint,
    last: () => page.sent.findLast(({ snapshot }) => snapshot).snapshot,
  });
}

describe('A page at a table', () => {
  const open = tablesOf(partnershipWhist);
  const players = ['human', 'human', 'legal', 'legal'];
  const dealt = (more) => startPairs({ seed: 'top secret', players, deals: 2, dealer: 3, ...more });
  const after = (state, count) =>
    count === 0
      ? state
      : after(partnershipWhist.play(state, partnershipWhist.legalMoves(state)[0]), count - 1);
  const seatOneToPlay = () => {
    let state = after(dealt(), 8);
    while (state.toPlay !== 1) state = after(state, 1);
    return state;
  };

  /** Between them, these give every message something to act on. */
  const SCENES = {
    turn: { state: seatOneToPlay(), isReady: (table) => table.driver.awaitedSeat === 1 },
    undo: {
      state: seatOneToPlay(),
      isReady: (table) => table.driver.awaitedSeat === 1,
      prepare: (table) => table.askToUndo(undoRequestOf(table.game, table.playable.state, [0])),
    },
    summary: { state: after(dealt(), 52), isReady: (table) => table.driver.isAtSummary },
    end: { state: after(dealt(), 104), isReady: (table) => table.isOver },
  };

  /** Whether a message changes the table, is answered or reaches the window, in any scene. */
  async function hasEffect(role, seats, type, hasLeft = false) {
    for (const { state, isReady, prepare } of Object.values(SCENES)) {
      const table = open(state);
      table.start();
      await until(() => isReady(table));
      prepare?.(table);
      await settled(table);
      // Solving is slow, and is not what is tested here.
      table.comparisons.of = () => [];
      const page = join(table, role, seats);
      if (hasLeft) page.viewpoint.leave();
      const facts = () => [
        table.playable,
        table.driver.turn,
        table.driver.isAtSummary,
        table.driver.pacer.speed,
        table.undoWaitsFor,
      ];
      const before = facts();
      const [move] = partnershipWhist.legalMoves(state);
      const fields = {
        move,
        card: move,
        speed: 'slow',
        isPaused: true,
        place: 1,
        agrees: true,
        undoNumber: table.undoNumber,
        deal: 0,
        cards: 'new',
      };
      page.viewpoint.receive({ type, turn: table.driver.turn, ...fields });
      await setTimeout(0);
      const isChanged = facts().some((fact, index) => fact !== before[index]);
      table.close();
      if (isChanged || page.sent.length + page.asked.length > 0) return true;
    }
    return false;
  }

  async function effective(role, seats, hasLeft?) {
    const found = [];
    for (const type of TYPES) if (await hasEffect(role, seats, type, hasLeft)) found.push(type);
    return found.sort().join(' ');
  }

  it('may, as a watcher, only ask to be drawn, whatever seats it claims', async () => {
    assert.equal(await effective('watcher', [1]), 'ready');
  });

  it('may, as a guest, only play its own seat', async () => {
    assert.equal(
      await effective('guest', [1]),
      'advise answerUndo goOn move ready select toggleHelp uncover undo',
    );
  });

  it('may, as the host, work the table and reach the window, but play no seat that it lacks', async () => {
    assert.equal(
      await effective('host', []),
      'openFaultPlace openReview pause playAgain ready saveRecord speed step',
    );
  });

  it('is neither heard nor sent anything once it has left', async () => {
    assert.equal(await effective('host', [1], true), '');
    const table = open(seatOneToPlay());
    const page = join(table, 'guest', [1]);
    page.viewpoint.leave();
    table.start();
    await until(() => table.driver.awaitedSeat === 1);
    assert.deepEqual(page.sent, []);
  });

  it("cannot move or agree to an undo for another's seat", async () => {
    const table = open(seatOneToPlay());
    const page = join(table, 'guest', [0]);
    table.start();
    await until(() => table.driver.awaitedSeat === 1);
    const { state } = table.playable;
    page.viewpoint.receive({
      type: 'move',
      turn: table.driver.turn,
      move: table.game.legalMoves(state)[0],
    });
    page.viewpoint.receive({ type: 'undo', turn: table.driver.turn });
    page.viewpoint.receive({ type: 'answerUndo', undoNumber: 1, place: 1, agrees: true });
    await settled(table);
    assert.deepEqual([table.playable.state === state, table.undoWaitsFor], [true, [1]]);
  });

  it("is sent no seed, path, fault or other hand unless it is the host's, and sits at the bottom", async () => {
    const state = dealt({
      players: ['./private/none.mjs', 'human', 'legal', 'legal'],
      showHands: true,
    });
    const table = open(state);
    const [host, guest, watcher] = [['host', []], ['guest', [1]], ['watcher']].map((each) =>
      join(table, ...each),
    );
    table.start();
    await until(() => table.isOver);
    const openHands = (page) =>
      page.last().board.seats.flatMap(({ cards }, seat) => (cards ? seat : []));

    assert.match(JSON.stringify(host.last()), /private.*top secret|top secret.*private/);
    assert.doesNotMatch(JSON.stringify([guest.sent, watcher.sent]), /private|none|top secret/i);
    assert.deepEqual([host, guest, watcher].map(openHands), [[0, 2, 3], [1], []]);
    assert.deepEqual(
      [guest.last().board.bottom, guest.last().stopReason],
      [1, 'South could not go on.'],
    );
  });
});
