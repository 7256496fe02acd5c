import assert from 'node:assert/strict';
import { germanWhist } from '../../src/engine/german/game.ts';
import { ohHell } from '../../src/engine/ohHell/game.ts';
import { partnershipWhist } from '../../src/engine/partnership/game.ts';
import { makeRecord, readRecord } from '../../src/engine/play/record.ts';
import { npcOfType, playGame } from '../../src/engine/play/session.ts';
import { World } from '../../src/engine/play/world.ts';
import { PACK } from '../../src/engine/tricks/card.ts';
import { threeTrios } from '../../src/engine/trios/game.ts';
import { whist } from '../../src/engine/whist/game.ts';
import { nomination, startNomination } from '../support/nomination.ts';
import { anyGerman } from '../support/german.ts';
import { anyOhHell } from '../support/ohHell.ts';
import { anyPairsSettings, startPairs } from '../support/pairs.ts';
import { fc } from '../support/properties.ts';
import * as trios from '../support/trios.ts';
import { anySettings, start } from '../support/whist.ts';

const CONTRACTS = [
  {
    game: nomination,
    anyGame: fc.string().map((seed) => startNomination(seed, ['legal', 'sampler', 'legal'])),
    conceivableMoves: () => [...PACK, -1, 0, 0.5, 3, 4, '1'],
  },
  {
    game: whist,
    anyGame: anySettings(['legal', 'smart']).map((settings) =>
      start({ ...settings, enforceRules: true }),
    ),
    conceivableMoves: () => PACK,
  },
  {
    game: partnershipWhist,
    anyGame: anyPairsSettings.map((settings) => startPairs(settings)),
    conceivableMoves: () => PACK,
  },
  {
    game: ohHell,
    anyGame: anyOhHell,
    conceivableMoves: () => [...PACK, -1, 0, 0.5, 1, 2, 18, '1'],
  },
  { game: germanWhist, anyGame: anyGerman, conceivableMoves: () => PACK },
  {
    game: threeTrios,
    anyGame: trios.anyGame,
    conceivableMoves: ({ deck }) =>
      deck.flatMap(({ name }) =>
        [-1, 0, 0.5, 1, 3].flatMap((row) =>
          [0, 2, 9].map((column) => ({ card: name, row, column })),
        ),
      ),
  },
];

const asJson = (value) => JSON.parse(JSON.stringify(value));

for (const { game, anyGame, conceivableMoves } of CONTRACTS) {
  const { legalMoves } = game;
  const npcAt = (state, seat) => npcOfType(game, game.occupant(state, seat).type);
  const playOut = (state, session) =>
    playGame(game, state, { playerFor: (seat) => npcAt(state, seat), ...session });

  /** Checks something of a game's start, a moment before its end, and its end. */
  const forAnyGame = (check) =>
    fc.assert(
      fc.asyncProperty(anyGame, fc.nat(), async (first, moment) => {
        const states = [first];
        const end = await playOut(first, { onMove: (state) => void states.push(state) });
        assert.equal(end.stopped, undefined);
        await check({ first, middle: states[moment % (states.length - 1)], end });
      }),
      { numRuns: 50 },
    );

  describe(`The contract of a game, kept by ${game.title}`, () => {
    it('accepts each legal move, and leaves the old state as it was', () =>
      forAnyGame(({ middle }) => {
        const before = structuredClone(middle);
        for (const move of legalMoves(middle)) {
          assert.deepEqual(game.judge(middle, move), { move });
          assert.deepEqual(game.moves(game.play(middle, move)), [...game.moves(middle), move]);
        }
        assert.deepEqual(middle, before);
      }));

    it('refuses every other answer, which changes nothing', () =>
      forAnyGame(async ({ middle, end }) => {
        const legal = new Set(legalMoves(middle).map((move) => JSON.stringify(move)));
        const others = [...conceivableMoves(middle), null, undefined, 7, {}, []].filter(
          (move) => !legal.has(JSON.stringify(move)),
        );
        for (const answer of others) assert.ok(game.judge(middle, answer).refusal);
        assert.match(game.judge(end.state, legalMoves(middle)[0]).refusal, /over/);

        const match = await playOut(middle, {
          playerFor: () => () => ({ choose: () => others[0] }),
        });
        assert.deepEqual([match.state, match.stopped.seat], [middle, game.seatToMove(middle)]);
      }));

    it('stops, naming the seat, when a player throws as it listens', () =>
      forAnyGame(async ({ first }) => {
        const seat = game.seatToMove(first);
        const deaf = (place) => ({
          ...npcAt(first, seat)(place),
          observe: () => assert.fail('I cannot hear.'),
        });
        const { state, stopped } = await playOut(first, {
          playerFor: (each) => (each === seat ? deaf : npcAt(first, each)),
        });
        if (game.seatToMove(state) === null) return;
        assert.equal(stopped.seat, seat);
        assert.match(stopped.reason, RegExp(`seat ${seat}. failed at move .[^:]*: I cannot hear`));
      }));

    it('has a legal move for one of its seats until it ends, and then a result', () =>
      forAnyGame(({ middle, end: { state } }) => {
        assert.ok(game.seats(middle).includes(game.seatToMove(middle)));
        assert.deepEqual([legalMoves(middle).length > 0, game.winner(middle)], [true, null]);
        assert.deepEqual([game.seatToMove(state), legalMoves(state)], [null, []]);
        assert.ok(['draw', ...game.seats(state)].includes(game.winner(state)));
      }));

    it('is a world, whose moves are those of the rules', () =>
      forAnyGame(({ middle, end }) => {
        const rest = game.moves(end.state).slice(game.moves(middle).length);
        const world = rest.reduce((now, move) => now.play(move), new World(game, middle));
        assert.equal(world.toMove, null);
        for (const seat of game.seats(middle))
          assert.equal(world.result(seat), game.score(end.state, seat));
      }));

    it('replays a record, whole or cut short, to the same end', () =>
      forAnyGame(async ({ middle, end }) => {
        for (const state of [middle, end.state]) {
          const read = readRecord(game, asJson(makeRecord(game, { state })), 'unused').value;
          assert.deepEqual(makeRecord(game, await playOut(read.state)), makeRecord(game, end));
        }
      }));

    it('repeats a game from its seed', () =>
      forAnyGame(async ({ first, end }) => {
        const again = game.setup.redeal(
          game.setup.redeal(end.state, 'another'),
          first.settings.seed,
        );
        assert.deepEqual(await playOut(again), end);
        assert.deepEqual(game.moves(game.rewind(end.state)), []);
      }));
  });
}
