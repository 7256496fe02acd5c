import assert from 'node:assert/strict';
import { seededStream } from '../../../src/engine/play/random.ts';
import { whist } from '../../../src/engine/whist/game.ts';
import { playCard } from '../../../src/engine/whist/rules.ts';
import { adviceFor } from '../../../src/engine/tricks/advice.ts';
import { planFor } from '../../../src/engine/whist/search/plan.ts';
import { atAnyTurn, informed, knowledgeAt } from '../../support/expert.ts';
import { playOut, position, start, statesOf } from '../../support/whist.ts';

const stream = () => seededStream('expert');

function choice(state) {
  return informed(whist.npcs.expert, state).choose(whist.view(state, state.toPlay), stream());
}

function advice(state, effort, alsoValue) {
  const knowledge = knowledgeAt(state);
  const { best, values } = adviceFor(
    knowledge,
    planFor(knowledge),
    [...whist.legalMoves(state), ...(alsoValue ? [alsoValue] : [])],
    stream(),
    effort,
  );
  return { best, values, of: (card) => values.find((value) => value.move === card) };
}

describe('expert', () => {
  it('wins as cheaply as it can when last to play', () => {
    assert.equal(choice(position('3..23. 4..45. 9..67. AT2...', '3S 4S 9S')), 'TS');
  });

  it('throws its lowest card under a trick that it cannot win', () => {
    assert.equal(choice(position('.A.23. .K2..2 4..45. 9..67.', 'AH')), '2H');
  });

  it('trumps with its lowest trump when void and last to play', () => {
    assert.equal(choice(position('A..23. 4..45. 9..67. .K3..2', 'AS 4S 9S')), '3H');
  });

  it('draws trumps before it cashes a side ace', () => {
    assert.equal(choice(position('A.AK.. 2..23. 3..45. 4..67.')), 'KH');
  });

  it('plays the lowest of equal cards', () => {
    assert.equal(choice(position('2..23. AKQ... 3..45. 4..67.', '2S')), 'QS');
  });

  describe('holding the ace and a low trump, with two seats to come', () => {
    const HANDS = 'K2..45.3 .A8.32.2 34..67.4 56..89.5';

    it('trumps low while there are many tricks to play for', () => {
      assert.equal(choice(position(HANDS, 'KS', { winningScore: 20 })), '8H');
    });

    it('gives up tricks and trumps with the ace when this trick decides the game', () => {
      const state = position(HANDS, 'KS', { winningScore: 1 });
      assert.equal(choice(state), 'AH');
      const { of } = advice(state);
      assert.ok(of('AH').value < of('8H').value);
    });
  });

  it('plays legally with any number of cards, among players who do not', async () => {
    for (let nbStartCards = 1; nbStartCards <= 13; nbStartCards++) {
      const players = ['expert', 'random', 'random', 'legal'];
      const states = await statesOf({ players, nbStartCards, winningScore: 5 });
      assert.notEqual(states.at(-1).winner, null);
      whist.moves(states.at(-1)).forEach((card, move) => {
        if (states[move].toPlay === 0) assert.ok(whist.view(states[move], 0).legal.includes(card));
      });
    }
  });

  it('plays on in a resumed game as it would have without the break', async () => {
    const first = start({
      players: ['expert', 'smart', 'legal', 'random'],
      nbStartCards: 6,
      winningScore: 8,
    });
    const moves = whist.moves((await playOut(first)).state);
    const resumed = await playOut(moves.slice(0, 40).reduce(playCard, first));
    assert.deepEqual(whist.moves(resumed.state), moves);
  });
});

describe('Advice', () => {
  const OPEN = position('A72.K4.Q3. K43.2.456. 56.3.789.2 89.5.TJ.34');

  it("names the expert's card and values every legal card", () =>
    atAnyTurn((state) => {
      const { best, values, of } = advice(state);
      const { hand, legal } = whist.view(state, state.toPlay);
      assert.equal(best, choice(state));
      assert.deepEqual(
        values.map((value) => value.move),
        legal,
      );
      assert.equal(of(best).noise, 0);
      for (const { value: tricks, noise } of values) {
        assert.ok(tricks >= 0 && tricks <= hand.length && noise >= 0);
      }
    }));

  it('counts the current trick and the rest of the deal', () => {
    const { values } = advice(position('2..23. .AKQ.. 3..45. 4..67.', '2S'));
    assert.deepEqual(
      values.map(({ value }) => value),
      [3, 3, 3],
    );
  });

  it('is less noisy with more effort', () => {
    const noise = (effort) => Math.max(...advice(OPEN, effort).values.map((value) => value.noise));
    assert.ok(noise(9) < noise(1) / 2);
  });

  it('values a card that breaks the rules on request, but never advises it', () => {
    const { best, of } = advice(position('A..2. 2.2.. 3..4. 4..6.', 'AS'), 1, '2H');
    assert.equal(best, '2S');
    assert.ok(of('2H').value > 0);
  });
});
