import assert from 'node:assert/strict';
import { pick, seededStream } from '../../../src/engine/play/random.ts';
import { npcOfType } from '../../../src/engine/play/session.ts';
import { whist } from '../../../src/engine/whist/game.ts';
import { dealsSoFar } from '../../../src/engine/tricks/state.ts';
import { playCard, startWhist } from '../../../src/engine/whist/rules.ts';
import { fc } from '../../support/properties.ts';
import { anySettings, playOut, start, statesOf } from '../../support/whist.ts';

/** All that the seat to move is given on the way to a state, and the card that it then picks. */
async function experience(state, type) {
  const log = [];
  const stop = new AbortController();
  const spy = (place) => {
    const player = npcOfType(whist, type)(place);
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
  const playerFor = (seat) => (seat === state.toPlay ? spy : whist.npcs.legal);
  await playOut(state, { playerFor, signal: stop.signal });
  return log;
}

/** The same game, except that two other seats have swapped an unplayed card. */
function withSwappedCards(state, random) {
  const others = [0, 1, 2, 3].filter(
    (seat) => seat !== state.toPlay && state.hands[seat].length > 0,
  );
  fc.pre(others.length >= 2);
  const [one, other] = others.map((seat) => pick(state.hands[seat], random));
  const deals = dealsSoFar(state);
  const swap = (card) => (card === one ? other : card === other ? one : card);
  deals.at(-1).hands = state.deal.hands.map((hand) => hand.map(swap));
  return whist.moves(state).reduce(playCard, startWhist(state.settings, deals));
}

function objectsIn(value) {
  return typeof value === 'object' && value !== null
    ? [value, ...Object.values(value).flatMap(objectsIn)]
    : [];
}

describe('Hidden cards', () => {
  for (const type of Object.keys(whist.npcs)) {
    it(`change no view, event or choice of ${type} when other seats swap them`, () =>
      fc.assert(
        fc.asyncProperty(anySettings(), async (settings) => {
          const random = seededStream(settings.seed, 'swap');
          const state = pick((await statesOf(settings)).slice(0, -1), random);
          const swapped = withSwappedCards(state, random);
          assert.notDeepEqual(swapped.hands, state.hands);
          assert.deepEqual(await experience(swapped, type), await experience(state, type));
        }),
      ));
  }

  it('and the seed reach no player, and no two players share an object', async () => {
    const given = [[], [], [], []];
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
    const { state } = await playOut(start({ seed: 'top secret', winningScore: 8 }), { playerFor });
    assert.doesNotMatch(JSON.stringify(given), /top secret/);
    const owners = [state, ...given].map((value) => new Set(objectsIn(value)));
    assert.equal(
      new Set(owners.flatMap((objects) => [...objects])).size,
      owners.reduce((total, objects) => total + objects.size, 0),
    );
  });
});
