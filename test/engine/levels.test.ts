import assert from 'node:assert/strict';
import { readGameFile } from '../../src/engine/gameFile.ts';
import { GAMES } from '../../src/engine/games.ts';
import { germanWhist } from '../../src/engine/german/game.ts';
import { ohHell } from '../../src/engine/ohHell/game.ts';
import { partnershipWhist } from '../../src/engine/partnership/game.ts';
import { LEVELS } from '../../src/engine/play/playerTypes.ts';
import { npcOfType, playGame } from '../../src/engine/play/session.ts';
import { threeTrios } from '../../src/engine/trios/game.ts';
import { whist } from '../../src/engine/whist/game.ts';
import { anyGerman } from '../support/german.ts';
import { anyOhHell } from '../support/ohHell.ts';
import { anyPairsSettings, startPairs } from '../support/pairs.ts';
import { fc } from '../support/properties.ts';
import * as trios from '../support/trios.ts';
import { anySettings, start } from '../support/whist.ts';

/** The card that seat 0 picks from its legal cards, after the seats before it. Hearts are trumps. */
function cardOf(game, level, legal, table = '') {
  const cards = table.split(' ').filter(Boolean);
  const trick = cards.map((card, place) => ({ seat: 4 - cards.length + place, card }));
  const hand = legal.split(' ');
  return game.npcs[level]({ seat: 0 }).choose({ hand, legal: hand, trick, trump: 'H' });
}

describe('The levels', () => {
  it('are in every game, with rising ratings from 800, and end with expert', () => {
    for (const { game, levelRatings } of GAMES) {
      assert.equal(game.npcs.level5, game.npcs.expert);
      assert.equal(levelRatings[0], 800);
      assert.ok(levelRatings.slice(1).every((rating, place) => rating > levelRatings[place]));
    }
  });

  it('are named by their number, and by their place where there are several', () => {
    const { names } = start({ players: ['human', 'level3', 'level1', 'level3'] }).settings;
    assert.deepEqual(names, ['You', 'Level 3 West', 'Level 1', 'Level 3 East']);
  });

  it('are values in a file, and never keys that count players', async () => {
    const read = (text) => readGameFile(['whist'], text, { freshSeed: 'test' });
    const { value, problems } = await read('player1=Level 4\nlevel2=3');
    assert.deepEqual(value.state.settings.players.slice(0, 2), ['human', 'level4']);
    assert.deepEqual(
      problems.map(({ severity, line }) => [severity, line]),
      [['warning', 2]],
    );
  });

  for (const [game, anyGame] of [
    [whist, anySettings().map((settings) => start({ ...settings, enforceRules: true }))],
    [
      partnershipWhist,
      anyPairsSettings.map(({ seed, trump }) => startPairs({ seed, trump, deals: 1 })),
    ],
    [ohHell, anyOhHell],
    [germanWhist, anyGerman],
    [threeTrios, trios.anyGame],
  ]) {
    it(`keep the rules of ${game.title}, and repeat a game from its seed`, () =>
      fc.assert(
        fc.asyncProperty(anyGame, async (first) => {
          for (const levels of [LEVELS.slice(0, 2), LEVELS.slice(2, 4)]) {
            const playerFor = (seat) =>
              npcOfType(game, levels[game.seats(first).indexOf(seat) % 2]);
            const end = await playGame(game, first, { playerFor });
            assert.equal(end.stopped, undefined);
            assert.deepEqual(await playGame(game, first, { playerFor }), end);
          }
        }),
        { numRuns: 3 },
      ));
  }

  for (const [game, level, habit, legal, table, expected] of [
    [whist, 'level1', 'leads its lowest side card', 'AS 2H 9D 4D', '', '4D'],
    [whist, 'level1', 'just beats the best card so far', 'AS 9S 3S', '8S', '9S'],
    [whist, 'level1', 'plays low when it cannot win', 'QS 3S', 'KS', '3S'],
    [whist, 'level1', 'saves its trumps', '2H KD 4D', '8S 9S', '4D'],
    [whist, 'level1', 'trumps when it plays last', '9H 2H 4D', '8S 9S TS', '2H'],
    [whist, 'level2', 'trumps whenever it can', '2H KD 4D', '8S 9S', '2H'],
    [whist, 'level2', 'wastes no trump under a higher one', '2H KD', '8S 9H', 'KD'],
    [whist, 'level3', 'leads an ace', 'AS 2H 9D 4D', '', 'AS'],
    [whist, 'level3', 'leads low from its longest suit', '2S 9D 4D', '', '4D'],
    [partnershipWhist, 'level1', "leaves its partner's honour alone", '2H 4D', 'AS 9S', '4D'],
    [partnershipWhist, 'level1', 'never overtakes as last hand', 'KS 2S', '3S 9S 4S', '2S'],
    [partnershipWhist, 'level2', 'plays second hand low', 'KS 9S 3S', '8S', '3S'],
    [partnershipWhist, 'level2', 'plays third hand high', 'KS 9S 3S', '4S 8S', 'KS'],
  ]) {
    it(`${level} of ${game.title} ${habit}`, () =>
      assert.equal(cardOf(game, level, legal, table), expected));
  }

  it('flip as many cards as they can in Three Trios at level1, and end perfectly at level4', () =>
    fc.assert(
      fc.property(trios.anyGame, (first) => {
        for (const state of trios.statesOf(first).slice(0, -1).slice(-3)) {
          const seat = threeTrios.seatToMove(state);
          const moveOf = (level) =>
            threeTrios.npcs[level]({ seat, rules: state.settings.rules }).choose(
              threeTrios.view(state),
            );
          const flips = (move) => threeTrios.play(state, move).lastFlips.length;
          assert.equal(flips(moveOf('level1')), Math.max(...trios.legalMoves(state).map(flips)));
          const after = threeTrios.play(state, moveOf('level4'));
          assert.equal(trios.minimax(after, seat), trios.minimax(state, seat));
        }
      }),
      { numRuns: 20 },
    ));
});
