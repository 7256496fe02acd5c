import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { readText } from '../../src/cli/files.ts';
import { isError } from '../../src/engine/files/problem.ts';
import { flagEntry } from '../../src/engine/files/properties.ts';
import { readGameFile } from '../../src/engine/gameFile.ts';
import { definitionOf, GAME_IDS } from '../../src/engine/games.ts';
import { readJson, readRecord } from '../../src/engine/play/record.ts';
import { readDeck, readGrid } from '../../src/engine/trios/textFiles.ts';
import { evidentGameOf, keysOf } from '../../src/engine/whichGame.ts';
import { readSave } from '../../src/store/save.ts';
import { folderWith, projectRoot, run } from '../support/cli.ts';
import { itWithCorpus } from '../support/corpus.ts';
import { fc } from '../support/properties.ts';

const fileIn =
  (...folder) =>
  async (path) => ({
    name: path,
    text: await readText(join(projectRoot, ...folder, path), 2 ** 20),
  });
const files = {
  read: fileIn('configs'),
  readBundled: fileIn('configs'),
  exists: async (path) => path.endsWith('bots/whist.mjs'),
};
const read = (text, id = 'whist') =>
  readGameFile([id], text.replaceAll('|', '\n'), { files, freshSeed: 'fresh' });

describe('The ways of seating Whist players', () => {
  const SEATINGS = {
    'Player_1=Interactive|Player_2=SMART_NPC|player.3=LegalNpc|player4=basic':
      'human smart legal random',
    'players.1 = npc_smart # mine|2="Legal"': 'human smart legal random',
    'player 1 = smart npc|Winning Score = 6': 'human smart random random',
    'playerType = HUMAN_INTERACTIVE, expert, original, legal': 'human expert random legal',
    'players=legal,3;smart,1;human,2;random,0': 'random smart human legal',
    'players=[human, smart, legal, .\\bots\\whist.mjs]': 'human smart legal ./bots/whist.mjs',
    'nbRandomNPCPlayers=1|legalPlayerNum=1|SmartNPCs=1|humans=1|Number_of_Players=4':
      'human smart legal random',
    'players=1:smart,0:human,2:legal,3:legal': 'human smart legal legal',
    'smartBots=1|legalBots=3': 'smart legal legal legal',
    'legal=2|numSmart=1|player=1': 'human smart legal legal',
  };
  for (const [text, players] of Object.entries(SEATINGS)) {
    it(`reads ${text}`, async () => {
      assert.deepEqual((await read(text)).value.state.settings.players, players.split(' '));
    });
  }

  it('counts names from 1 along with the seats', async () => {
    const { names } = (await read('player4=smart|name1=Ann|name4=Dee')).value.state.settings;
    assert.deepEqual([names[0], names[3]], ['Ann', 'Dee']);
  });

  it('counts the leader from 1 along with the seats', async () => {
    assert.equal((await read('player4=smart|leader=4')).value.state.toPlay, 3);
  });

  it('refuses a Three Trios file that seats a player by an unknown key', async () => {
    const { value, problems } = await read('grid=ISLANDS|player2=cautious', 'three-trios');
    assert.deepEqual([value, problems.map(({ line }) => line)], [undefined, [2]]);
  });

  const REFUSALS = {
    'seed=1|nbPlayers=3': /nbPlayers .*for 4 players/,
    'seed=1|npc1=naive,random': /"npc1" is unknown, yet seems to seat/,
    'seed=1|plyer2=legal': /Did you mean player2\?/,
    'legal=3|smrt=1': /Did you mean smart/,
    'seed=1|playerOne=smart': /seems to seat/,
    'seed=1|npcType=smart': /seems to seat/,
    'seed=1|west=expert': /seems to seat/,
    'player4=smart|player0=human': /player0 is no seat/,
    'seed=1|players=human,smart,legal': /each of the four seats/,
    'seed=1|players=human,0;smart,0;legal,2;legal,3': /each of the four seats/,
    'seed=1|players=human,smrt,legal,legal': /cannot hold "smrt".*Did you mean smart/,
    'seed=1|humans=0|legal=3': /\(humans, legal\) add up to 3/,
    'seed=1|smart=': /counts players/,
    'player1=smart|legal=4': /one way only/,
    'seed=1|player1=bots/missing.mjs': /no such file/,
  };
  for (const [text, message] of Object.entries(REFUSALS)) {
    it(`refuses ${text}, at line 2`, async () => {
      const { value, problems } = await read(text);
      assert.deepEqual([value, problems[0].line], [undefined, 2]);
      assert.match(problems[0].message, message);
    });
  }

  itWithCorpus("give each real file's expected reading", async (path) => {
    const expectations = Object.entries(
      JSON.parse(readFileSync(path('properties', 'expected.json'), 'utf8')),
    );
    assert.ok(expectations.length > 0);
    for (const [file, { errorNames, ...expected }] of expectations) {
      const text = (await readText(path('properties', file), 2 ** 20)).value;
      const { value, problems } = await readGameFile(['whist'], text, { files, freshSeed: '' });
      const errors = problems
        .filter(isError)
        .map(({ message }) => message)
        .join(' ');
      if (errorNames)
        assert.ok(
          errorNames.some((name) => errors.includes(name)),
          file,
        );
      else
        assert.deepEqual(
          value?.state.settings,
          { ...value?.state.settings, ...expected, ...(expected.seed === null && { seed: '' }) },
          `${file}: ${errors}`,
        );
    }
  });
});

describe('A file for a table that is not of four', () => {
  const readTricks = (text, flags = []) =>
    readGameFile(
      ['whist', 'partnership-whist', 'oh-hell', 'german-whist'],
      text.replaceAll('|', '\n'),
      { files, freshSeed: 'fresh', flags },
    );

  const SEATINGS = {
    'game=Oh Hell!': 'human expert expert expert',
    'game=oh-hell|players=3': 'human expert expert',
    'game=oh-hell|Number of players = 5|player2=smart': 'human expert smart expert expert',
    'game=oh-hell|players=[human, smart, legal]': 'human smart legal',
    'game=oh-hell|player1=smart': 'human smart expert expert',
    'game=oh-hell|player1=smart|player2=legal': 'human smart legal',
    'game=oh-hell|player5=legal': 'human expert expert expert expert legal',
    'game=oh-hell|smart=2|legal=2': 'human smart smart legal legal',
    'game=oh-hell|nbPlayers=4|smart=4': 'smart smart smart smart',
    'game=oh-hell|nbPlayers=3|player1=human|player2=smart|player3=legal': 'human smart legal',
    'game=oh-hell|player2=human|player7=legal|player1=smart':
      'smart human expert expert expert expert legal',
    'game=german': 'human expert',
    'game=German Whist|player1=smart|player2=human': 'smart human',
    'game=german-whist|smart=1|nbPlayers=2': 'human smart',
    'game=german-whist|players=legal;smart': 'legal smart',
  };
  for (const [text, players] of Object.entries(SEATINGS)) {
    it(`reads ${text}`, async () => {
      const { value, problems } = await readTricks(text);
      assert.deepEqual([problems, value.state.settings.players], [[], players.split(' ')]);
    });
  }

  it("seats only a flag's list, however many the file seats", async () => {
    const flags = flagEntry('--set', 'players', 'legal,legal,smart');
    const { value } = await readTricks('game=oh-hell|nbPlayers=6|player5=smart', flags);
    assert.deepEqual(value.state.settings.players, ['legal', 'legal', 'smart']);
  });

  it('reads hand sizes as people write them', async () => {
    for (const sizes of [
      '3..1..2',
      '3-1-2',
      '3 – 1, 2',
      '3, 2, 1, 2',
      '[3 2 1 2]',
      '"3…1;2"',
      '3 down to 1 up to 2',
      '3...1,2 # short',
    ]) {
      const { value } = await readTricks(`game=oh-hell|Hand Sizes = ${sizes}`);
      assert.deepEqual(value?.state.settings.handSizes, [3, 2, 1, 2], sizes);
    }
  });

  const ADVICE = {
    'game=oh-hell|handSizes=10..1|nbPlayers=6': /six players 10 cards each.*handSizes=8\.\.1/,
    'game=oh-hell|handSizes=7..0': /such as 7\.\.1/,
    'game=oh-hell|player1=random': /Write legal/,
    'game=german|players=human,random': /Write legal/,
    'game=oh-hell|nbPlayers=8': /from 3 to 7/,
    'game=oh-hell|dealer=5': /Write 0 to 3, or random/,
    'game=oh-hell|player4=smart|player0=human|nbPlayers=4': /Write nbPlayers=5/,
    'game=oh-hell|player1=human|player2=smart|player3=smart': /Seats count from 0/,
    'game=oh-hell|players=human,smart': /3 to 7 seats.*write game=german-whist/,
    'game=oh-hell|winningScore=50': /belongs to Whist.*Write handSizes instead/,
    'game=oh-hell|allTricks=true': /belongs to German Whist.*game=german-whist/,
    'game=german|trump=hearts': /top card makes trumps/,
    'game=german|hook=false': /belongs to Oh Hell.*Remove it/,
    'seed=1|dealer=1|handSizes=7..1': /"dealer" belongs to Oh Hell.*game=oh-hell/,
    'seed=1|deals=2|allTricks=true': /"deals" belongs to German Whist.*game=german-whist/,
    'seed=1|dealer=1': /game=partnership-whist/,
    'seed=1|nbPlayers=5': /for 4 players.*write game=oh-hell/,
    'seed=1|players=human,smart,smart': /four seats.*write game=oh-hell/,
  };
  for (const [text, message] of Object.entries(ADVICE)) {
    it(`says what to write at line 2 of ${text}`, async () => {
      const [problem] = (await readTricks(text)).problems;
      assert.match(problem.message, message);
      assert.equal(problem.line, 2);
    });
  }
});

describe('A file is evidently ours', () => {
  const VERDICTS = {
    'winningScore=': 'whist',
    'seed=1|player1=smrt': 'whist',
    'legal=4|version=1': 'whist',
    'red=human': 'three-trios',
    'game=three-trios|a=1|b=2|c=3': 'three-trios',
    'server.port=8080|spring.application.name=game|seed=42': undefined,
    'log4j.rootLogger=INFO, A1|log4j.appender.A1=org.apache.log4j.ConsoleAppender': undefined,
    'red=#ff0000|blue=#0000ff|grid=true': undefined,
    'player1=Player one|player2=Player two|leader=Leader': undefined,
    '1=Basic|2=Premium|3=Expert': undefined,
    '1=January|2=February|random=true': undefined,
  };
  for (const [text, game] of Object.entries(VERDICTS)) {
    it(`${game ? 'with' : 'not with'} ${text}`, () =>
      assert.equal(evidentGameOf(text.replaceAll('|', '\n')), game));
  }
});

describe('A file that is saved again', () => {
  const WAYS = {
    'with Windows line ends and a byte-order mark': (text) =>
      `\ufeff${text.replaceAll('\n', '\r\n')}`,
    'as UTF-16': (text) => Buffer.from(`\ufeff${text.replaceAll('\n', '\r\n')}`, 'utf16le'),
    'with old Mac line ends and stray blanks': (text) => text.replaceAll('\n', ' \r\t'),
  };
  const SAMPLES = [
    ...['original', 'legal', 'smart'].map((name) => [
      'whist',
      ['check'],
      `configs/${name}.properties`,
    ]),
    ['three-trios', ['check'], 'configs/trios-two-players.properties'],
    ['three-trios', ['check', '--grid'], 'configs/grids/holes.txt'],
    ['three-trios', ['check', '--cards'], 'configs/decks/menagerie.txt'],
    ['whist', ['replay'], 'test/fixtures/format-1/records/finished.whist.json'],
  ];
  for (const [command, args, sample] of SAMPLES) {
    it(`reads the same: ${sample}`, () => {
      const text = readFileSync(join(projectRoot, sample), 'utf8');
      const resultOf = (content) =>
        run(command, [...args, 'A.FILE', '--json'], { cwd: folderWith({ 'A.FILE': content }) })
          .json;
      const expected = resultOf(text);
      for (const [way, save] of Object.entries(WAYS))
        assert.deepEqual(resultOf(save(text)), expected, way);
    });
  }
});

describe('Every reader', () => {
  const WORDS = [
    ...GAME_IDS.map(keysOf).flatMap(Object.keys),
    ...[
      'players',
      'legal',
      'human',
      '__proto__',
      'constructor',
      'N:A... K...',
      'CCC',
      'Fox',
      '\\u00',
      '0',
      '1',
      '4',
      'A',
    ],
    ...'=== :\n\n\n\r\\#,;"\0\ufeff\u2028',
  ];
  const anyText = fc.oneof(
    fc.string({ unit: 'binary' }),
    fc
      .array(fc.constantFrom(...WORDS), { maxLength: 30, size: 'max' })
      .map((words) => words.join('')),
  );
  const isAnAnswer = ({ value, problems }) =>
    assert.equal(value === undefined, problems.some(isError));

  it('answers any text with a result or with problems', () =>
    fc.assert(
      fc.asyncProperty(anyText, async (text) => {
        const readings = [
          await read(text),
          await read(text, 'three-trios'),
          readGrid(text),
          readDeck(text, 2),
          readJson(text),
          readSave(text),
        ];
        readings.forEach(isAnAnswer);
        assert.ok([undefined, ...GAME_IDS].includes(evidentGameOf(text)));
      }),
      { numRuns: 500 },
    ));

  for (const name of ['finished.whist.json', 'finished.trios.json']) {
    it(`answers ${name} with any part of it replaced`, () => {
      const text = readFileSync(
        join(projectRoot, 'test', 'fixtures', 'format-1', 'records', name),
        'utf8',
      );
      const { game } = definitionOf(JSON.parse(text).game);
      const anyPart = fc.oneof(
        fc.jsonValue({ maxDepth: 1 }),
        fc.constantFrom(undefined, [], 0, 1, 'AS', 'S:A... K... Q... J...'),
      );
      fc.assert(
        fc.property(fc.nat(150), anyPart, (place, part) => {
          let count = 0;
          isAnAnswer(
            readRecord(
              game,
              JSON.parse(text, (_, value) => (count++ === place ? part : value)),
              'fresh',
            ),
          );
        }),
        { numRuns: 2000 },
      );
    });
  }
});
