import assert from 'node:assert/strict';
import { seededStream } from '../../../src/engine/play/random.ts';
import { SUITS } from '../../../src/engine/tricks/card.ts';
import { whist } from '../../../src/engine/whist/game.ts';
import { informed, knowledgeAt } from '../../support/expert.ts';
import { fc } from '../../support/properties.ts';
import { anySettings, position, statesOf } from '../../support/whist.ts';

function choice(type, state, random = seededStream('choice')) {
  return informed(whist.npcs[type], state).choose(whist.view(state, state.toPlay), random);
}

describe('The simple NPCs', () => {
  const state = position('AKQ... 32.2.. 456... 789...', 'AS');

  for (const [type, cards] of [
    ['random', ['2H', '2S', '3S']],
    ['legal', ['2S', '3S']],
  ]) {
    it(`${type} picks evenly among ${cards.join(', ')} on a spade lead`, () => {
      const random = seededStream(type);
      const picks = Array.from({ length: 900 }, () => choice(type, state, random));
      assert.deepEqual([...new Set(picks)].sort(), cards);
      for (const card of cards) {
        assert.ok(
          Math.abs(picks.filter((picked) => picked === card).length - 900 / cards.length) < 50,
        );
      }
    });
  }
});

describe('smart', () => {
  it('wins as cheaply as it can when last to play', () => {
    assert.equal(choice('smart', position('3..23. 4..45. 9..67. AT2...', '3S 4S 9S')), 'TS');
  });

  it('throws its lowest card under a trick that it cannot win', () => {
    assert.equal(choice('smart', position('A..23. K72... 4..45. 9..67.', 'AS')), '2S');
  });

  it('trumps with its lowest trump when void', () => {
    assert.equal(choice('smart', position('A..23. 4..45. 9..67. .K3..2', 'AS 4S 9S')), '3H');
  });

  it('leads a queen once it has seen the ace and king go', () => {
    const state = position('AQ..Q. K2..2. 34..3. 56..4.', 'AS KS 3S 5S');
    assert.equal(choice('smart', state), 'QS');
    assert.equal(choice('smart', position('Q..AQ. 2..K2. 3..34. 4..56.', 'AD KD 3D 5D')), 'QD');
  });

  it('avoids leading a suit that an opponent is known to trump', () => {
    assert.equal(choice('smart', position('AK..A. .2..23 34..3. 56..4.', 'AS 2C 3S 5S')), 'AD');
  });
});

describe("A player's knowledge", () => {
  const HANDS = 'AKQ... 2..23. 345... 678...';

  it('takes a failure to follow suit for a void', () => {
    const knowledge = knowledgeAt(position(HANDS, 'AS 2D'), 0);
    assert.deepEqual([knowledge.isVoid(1, 'S'), knowledge.breaksRules(1)], [true, false]);
  });

  it('drops the voids of a seat that is caught breaking the rules', () => {
    const knowledge = knowledgeAt(position(HANDS, 'AS 2D 3S 6S KS 2S'), 0);
    assert.deepEqual([knowledge.isVoid(1, 'S'), knowledge.breaksRules(1)], [false, true]);
  });

  it('always agrees with the real game', () =>
    fc.assert(
      fc.asyncProperty(anySettings(), fc.nat(), async (settings, moment) => {
        const states = await statesOf(settings);
        const state = states[moment % states.length];
        const knowledge = knowledgeAt(state, 0);
        const plays = [...state.deal.tricks.flatMap((trick) => trick.plays), ...state.trick];
        assert.deepEqual(knowledge.deal.plays, plays);
        assert.equal(knowledge.pastDeals.length, state.pastDeals.length);
        assert.deepEqual(
          [knowledge.hand, knowledge.trick, knowledge.scores],
          [state.hands[0], state.trick, state.scores],
        );

        const out = SUITS.flatMap((suit) => knowledge.stillOut(suit));
        const hidden = state.hands.slice(1).flat();
        assert.ok(hidden.every((card) => out.includes(card)));
        assert.equal(out.length, hidden.length + knowledge.undealtCount);
        state.hands.forEach((hand, seat) => {
          assert.equal(knowledge.cardsLeft(seat), hand.length);
          if (settings.players[seat] !== 'random')
            assert.ok(!hand.some((card) => knowledge.isVoid(seat, card[1])));
        });
      }),
    ));
});
