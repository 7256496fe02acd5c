import assert from 'node:assert/strict';
import { germanWhist } from '../../src/engine/german/game.ts';
import { ohHell } from '../../src/engine/ohHell/game.ts';
import { partnershipWhist } from '../../src/engine/partnership/game.ts';
import { pick, seededStream } from '../../src/engine/play/random.ts';
import { historyOf } from '../../src/engine/play/rules.ts';
import { npcOfType, playGame } from '../../src/engine/play/session.ts';
import { whist } from '../../src/engine/whist/game.ts';
import { anyGerman, startDrawing } from '../support/german.ts';
import { anyOhHellFor, startBidding } from '../support/ohHell.ts';
import { anyPairsSettings, startPairs } from '../support/pairs.ts';
import { fc } from '../support/properties.ts';
import { withSwappedCards } from '../support/swaps.ts';
import { anySettings, start } from '../support/whist.ts';

/** All that the seat to move is given on the way to a state, and the card that it then picks. */
async function experience(game, state, type) {
  const log = [];
  const stop = new AbortController();
  const spy = (place) => {
    const player = npcOfType(game, type)(place);
    log.push(place);
    return {
      observe(event) {
        log.push(structuredClone(event));
        player.observe?.(event);
      },
      choose(view, random) {
        log.push(structuredClone(view), player.choose(view, random));
        stop.abort();
      },
    };
  };
  const playerFor = (seat) => (seat === state.toPlay ? spy : game.npcs.legal);
  await playGame(game, state, { playerFor, signal: stop.signal });
  return log;
}

function objectsIn(value) {
  return typeof value === 'object' && value !== null
    ? [value, ...Object.values(value).flatMap(objectsIn)]
    : [];
}

for (const [game, anyGame, startWith, seats] of [
  [whist, anySettings().map((settings) => start(settings)), start],
  [partnershipWhist, anyPairsSettings.map((settings) => startPairs(settings)), startPairs],
  [germanWhist, anyGerman, ({ seed }) => startDrawing({ seed })],
  ...[3, 4, 5, 6, 7].map((count) => [
    ohHell,
    anyOhHellFor(count),
    ({ seed }) => startBidding({ seed, players: Array(count).fill('legal'), handSizes: [2, 1] }),
    count,
  ]),
]) {
  describe(`Hidden cards in ${game.title}${seats ? ` for ${seats}` : ''}`, () => {
    // Some levels are other players by another name.
    const types = Object.keys(game.npcs).filter(
      (type, place) => Object.values(game.npcs).indexOf(game.npcs[type]) === place,
    );
    for (const type of types) {
      it(`change no view, event or choice of ${type} when other seats swap them`, () =>
        fc.assert(
          fc.asyncProperty(anyGame, async (first) => {
            const { seed, players } = first.settings;
            const random = seededStream(seed, 'swap');
            const end = await playGame(game, first, {
              playerFor: (seat) => npcOfType(game, players[seat]),
            });
            const state = pick(historyOf(game, end.state).slice(0, -1), random);
            const swapped = withSwappedCards(game, state, random);
            assert.notDeepEqual(swapped.hands, state.hands);
            assert.deepEqual(
              await experience(game, swapped, type),
              await experience(game, state, type),
            );
          }),
          { numRuns: seats ? 12 : 40 },
        ));
    }

    it('and the seed reach no player, and no two players share an object', async () => {
      const first = startWith({ seed: 'top secret', winningScore: 8 });
      const given = first.hands.map(() => []);
      const playerFor = (seat) => (place) => {
        given[seat].push(place);
        return {
          observe: (event) => given[seat].push(event),
          choose(view) {
            given[seat].push(view);
            return view.legal[0];
          },
        };
      };
      const { state } = await playGame(game, first, {
        playerFor,
      });
      assert.doesNotMatch(JSON.stringify(given), /top secret/);
      const owners = [state, ...given].map((value) => new Set(objectsIn(value)));
      assert.equal(
        new Set(owners.flatMap((objects) => [...objects])).size,
        owners.reduce((total, objects) => total + objects.size, 0),
      );
    });
  });
}
