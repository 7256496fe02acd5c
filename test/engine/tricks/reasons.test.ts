import assert from 'node:assert/strict';
import { partnershipAdviser } from '../../../src/engine/partnership/definition.ts';
import { pick, seededStream } from '../../../src/engine/play/random.ts';
import { historyOf } from '../../../src/engine/play/rules.ts';
import { hintFor, memoryThrough, sightOf } from '../../../src/engine/tricks/hints.ts';
import { reasonFor } from '../../../src/engine/tricks/reasons/find.ts';
import { explainCard } from '../../../src/engine/tricks/reasons/wording.ts';
import { whistAdviser, whistDefinition } from '../../../src/engine/whist/definition.ts';
import { cardClaims } from '../../support/cardClaims.ts';
import { startPairs } from '../../support/pairs.ts';
import { fc } from '../../support/properties.ts';
import { withSwappedCards } from '../../support/swaps.ts';
import { position, start } from '../../support/whist.ts';

/** A game in which every card was any legal one. */
function playedAnyhow(game, first) {
  const random = seededStream(first.settings.seed, 'cards');
  let state = first;
  while (state.winner === null)
    state = game.play(state, pick(game.view(state, state.toPlay).legal, random));
  return state;
}

/** The reason for every pair of legal cards, whichever of the two is really the better. */
function reasonsAt(adviser, state, memory) {
  const { legal } = adviser.game.view(state, state.toPlay);
  const sight = sightOf(adviser.game, memory);
  return legal.flatMap((better) =>
    legal
      .filter((worse) => worse !== better)
      .map((worse) => ({ better, worse, reason: reasonFor(sight, better, worse) })),
  );
}

for (const { adviser, anyStart, partnerOf } of [
  {
    adviser: whistAdviser,
    anyStart: fc
      .record({ seed: fc.string(), nbStartCards: fc.constantFrom(13, 13, 7) })
      .map((settings) => start({ ...settings, winningScore: 6 })),
    partnerOf: () => undefined,
  },
  {
    adviser: partnershipAdviser,
    anyStart: fc
      .record({ seed: fc.string(), trump: fc.constantFrom('turnUp', 'turnUp', [null]) })
      .map((settings) => startPairs({ ...settings, deals: 1 })),
    partnerOf: (seat) => (seat + 2) % 4,
  },
]) {
  const { game } = adviser;
  const anyGame = anyStart.map((first) => playedAnyhow(game, first));

  describe(`Reasons in ${game.title}`, () => {
    it('state only what is true of the position, and each kind is met', () => {
      const isMet = new Map();
      fc.assertAll(
        fc.property(anyGame, fc.integer({ min: 0, max: 3 }), (end, seat) => {
          for (const [state, memory] of memoryThrough(adviser, end, seat)) {
            if (game.seatToMove(state) !== seat) continue;
            // One pair for each kind, since most pairs of a position differ only in their ranks.
            const all = reasonsAt(adviser, state, memory).filter(({ reason }) => reason);
            const samples = new Map(all.map((each) => [each.reason.kind, each]));
            for (const [kind, { better, worse, reason }] of samples) {
              const { kinds, holds } = cardClaims(state, partnerOf(seat), better, worse);
              const said = explainCard(reason, state).reason;
              assert.ok(holds(reason), `${better} before ${worse}: ${said}`);
              assert.match(said, /^(?!.*undefined).*\.$/);
              for (const each of kinds) isMet.set(each, isMet.get(each) || each === kind);
            }
          }
        }),
        { numRuns: 70 },
      );
      const unmet = [...isMet.keys()].filter((kind) => !isMet.get(kind));
      const forSides = [...isMet.keys()].filter((kind) => kind.startsWith('partner'));
      assert.deepEqual(unmet, game.sides ? [] : forSides);
    });

    it('do not change when other seats swap unseen cards', () =>
      fc.assertAll(
        fc.property(anyGame, (end) => {
          const random = seededStream(end.settings.seed, 'swap');
          const state = pick(historyOf(game, end).slice(0, -1), random);
          const [before, after] = [state, withSwappedCards(game, state, random)].map((each) =>
            reasonsAt(adviser, ...[...memoryThrough(adviser, each, each.toPlay)].at(-1)),
          );
          assert.deepEqual(after, before);
        }),
        { numRuns: 40 },
      ));
  });
}

describe('A reason', () => {
  const hands = 'K2..45.3 .A8.32.2 34..67.4 56..89.5';

  it('comes with a mistake, and with nothing else', () => {
    const reasonAfter = (cards) => {
      const [decision] = whistDefinition.review(position(hands, cards, { winningScore: 1 }), 1);
      return [decision.reason, decision.reasonKind];
    };
    assert.deepEqual(reasonAfter('KS 8H'), [
      'The ace of hearts was sure to win the trick: no opponent could beat it.',
      'Passing up a trick',
    ]);
    assert.deepEqual(reasonAfter('KS AH'), [null, null]);
  });

  it('comes with a hint, which speaks of now', () =>
    assert.match(
      hintFor(whistAdviser, position(hands, 'KS', { winningScore: 1 })).reason,
      /^The ace of hearts is sure to win/,
    ));

  it('names the rule to a seat that did not follow suit', () => {
    const state = position('K2..45.3 A8..32.2 34..67.4 56..89.5', 'KS 2D', { winningScore: 1 });
    const [{ reason }] = whistDefinition.review(state, 1);
    assert.equal(reason, 'You had spades, the suit led, and the rules say to follow suit.');
  });

  it('calls no other seat "You"', () => {
    const state = position(hands, 'KS', { names: ['You', 'Ann', 'Ben', 'Cy'] });
    const said = (seat) => explainCard({ kind: 'shownOut', worse: 'AH', seat }, state).reason;
    assert.equal(said(0), 'South had shown out of hearts, so the ace could be trumped.');
    assert.match(said(2), /^Ben had/);
  });
});
