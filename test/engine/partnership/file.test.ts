import assert from 'node:assert/strict';
import { readGameFile } from '../../../src/engine/gameFile.ts';

const GAME = 'game=partnership-whist|';
const read = (text) =>
  readGameFile(['whist', 'partnership-whist'], text.replaceAll('|', '\n'), { freshSeed: 'fresh' });
const settingsIn = async (text) => (await read(GAME + text)).value.state.settings;

describe('A Partnership Whist file', () => {
  it('is Short Whist with three experts unless it says otherwise', async () => {
    const { players, winningScore, honours, rubber, deals, trump, dealer } = await settingsIn('');
    assert.deepEqual(
      [players, winningScore, honours, rubber, deals, trump, dealer],
      [['human', 'expert', 'expert', 'expert'], 5, false, false, null, 'turnUp', 'random'],
    );
  });

  for (const [text, key, value] of [
    ['Honors = yes', 'honours', true],
    ['trumps=Hearts, clubs; no trumps, NT', 'trump', ['H', 'C', null, null]],
    ['trump=♠ none # in turn', 'trump', ['S', null]],
    ['trump=turn-up', 'trump', 'turnUp'],
    ['dealer=West', 'dealer', 1],
    ['player4=smart|dealer=4', 'dealer', 3],
    ['smart=2|legal=1', 'players', ['human', 'smart', 'smart', 'legal']],
    ['deals=3|rubber=false', 'deals', 3],
  ]) {
    it(`reads ${text}`, async () => assert.deepEqual((await settingsIn(text))[key], value));
  }

  for (const [text, expected] of [
    [`${GAME}deals=3|rubber=true`, /^error 2: .*Remove rubber to play 3 deals, or remove deals/],
    [`${GAME}winningScore=7|deals=3`, /^error 3: .*Remove winningScore/],
    [`${GAME}player1=random`, /^error 2: .*Write legal/],
    [`${GAME}players=human,random,smart,smart`, /^error 2: .*Write legal/],
    [`${GAME}random=3`, /^error 2: .*Write legal/],
    [`${GAME}trump=random`, /^error 2: .*It must be turnUp, or suits/],
    [`${GAME}deal=S:A... K... Q... J...`, /^error 2: .*1 card, but Partnership Whist needs 13/],
    [`${GAME}leader=1`, /^warning 2: .*Write dealer instead/],
    [`${GAME}nbStartCards=4`, /^warning 2: .*write deals=1/],
    ['player1=smart|rubber=true', /^warning 2: .*add the line game=partnership-whist/],
    ['honors=true', /^warning 1: .*add the line game=partnership-whist/],
  ]) {
    it(`says what to write for ${text}`, async () => {
      const [{ severity, line, message }] = (await read(text)).problems;
      assert.match(`${severity} ${line}: ${message}`, expected);
    });
  }
});
