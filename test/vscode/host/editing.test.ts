import assert from 'node:assert/strict';
import * as vscode from 'vscode';
import { writeAndShow } from '../../../src/extension/files/documents.ts';
import { closeEverything, eventually, workspaceFile, writeFile } from './support.ts';

const { executeCommand } = vscode.commands;
const at = (line, character) => new vscode.Position(line, character);

async function open(name, text) {
  return (await vscode.window.showTextDocument(await writeFile(name, text))).document;
}

async function type(document, text) {
  const edit = new vscode.WorkspaceEdit();
  edit.replace(document.uri, new vscode.Range(0, 0, document.lineCount, 0), text);
  await vscode.workspace.applyEdit(edit);
}

const marksIn = (document) =>
  vscode.languages.getDiagnostics(document.uri).map(({ range }) => document.getText(range));
const lensesIn = async ({ uri }) =>
  (await executeCommand('vscode.executeCodeLensProvider', uri)).map(({ command }) => command.title);
const hoversAt = async ({ uri }, position) =>
  (await executeCommand('vscode.executeHoverProvider', uri, position)).map(
    ({ contents }) => contents[0].value,
  );

async function completionsAt({ uri }, position) {
  const { items } = await executeCommand('vscode.executeCompletionItemProvider', uri, position);
  // VS Code itself offers the words of the document, as plain text.
  return items
    .filter(({ kind }) => kind !== vscode.CompletionItemKind.Text)
    .map(({ label }) => label);
}

describe('Writing a game file', () => {
  afterEach(closeEverything);

  it('marks each problem on its range, and fixes it', async () => {
    const document = await open(
      'typos.properties',
      'winingScore=5\n  player1 = smrt # mine\nnbStartCards=14',
    );
    await eventually(() => marksIn(document), ['smrt', '14', 'winingScore']);
    for (const line of [0, 1, 2]) {
      const fixesAt = () =>
        executeCommand(
          'vscode.executeCodeActionProvider',
          document.uri,
          document.lineAt(line).range,
          'quickfix',
        );
      await eventually(async () => (await fixesAt()).length > 0, true);
      await vscode.workspace.applyEdit((await fixesAt())[0].edit);
    }
    assert.equal(document.getText(), 'winningScore=5\n  player1 = smart # mine\nnbStartCards=13');
    await eventually(() => marksIn(document), []);
  });

  it("shows a grid's problem at the line that names it", async () => {
    await writeFile('even.txt', '1 2\nCC');
    const document = await open('even.PROPERTIES', 'red=human\ngrid=even.txt');
    await eventually(() => marksIn(document), ['even.txt']);
    assert.match(
      vscode.languages.getDiagnostics(document.uri)[0].message,
      /^even\.txt:1: .*even number/,
    );
  });

  it('follows a deck on disk and as it is typed, and marks its errors in the deck', async () => {
    await writeFile('one.txt', '1 1\nC');
    const file = await writeFile('followed.txt', 'Fox 1 2 3 4\nOwl 1 2 3 0');
    const game = await open('follows.properties', 'grid=one.txt\ndeck=followed.txt');
    const linesMarked = () => vscode.languages.getDiagnostics(file).map((d) => d.range.start.line);
    await eventually(() => [marksIn(game), linesMarked()], [['followed.txt'], [1]]);

    // The editor asks every provider again when one says that its lenses have changed.
    let marksWhenAsked;
    const witness = vscode.languages.registerCodeLensProvider(
      { pattern: '**/follows.properties' },
      { provideCodeLenses: () => void (marksWhenAsked = marksIn(game)) },
    );
    await eventually(() => marksWhenAsked, ['followed.txt']);
    await writeFile('followed.txt', 'Fox 1 2 3 4\nOwl 1 2 3 4');
    await eventually(() => [marksIn(game), linesMarked(), marksWhenAsked], [[], [], []]);
    witness.dispose();

    const deck = await vscode.workspace.openTextDocument(file);
    await type(deck, 'Fox 1 2 3\nOwl 1 2 3 4');
    await eventually(() => [marksIn(game), marksIn(deck)], [['followed.txt'], ['Fox 1 2 3']]);
    assert.deepEqual(await lensesIn(game), []);

    await executeCommand('workbench.action.closeActiveEditor');
    await type(deck, 'Fox 1 2 3 4\nOwl');
    await eventually(() => marksIn(deck), ['Owl']);
  });

  it('says that a grid is a folder', async () => {
    const { uri } = await open('folder.properties', 'red=human\ngrid=bots');
    const message = () => vscode.languages.getDiagnostics(uri)[0]?.message.split('. ')[1];
    await eventually(message, 'It is a folder, not a file');
  });

  it('shows and saves a new file that is written over unsaved edits', async () => {
    const document = await open('new.properties', 'winningScore=5');
    await type(document, 'winningScore=6');
    await writeAndShow(workspaceFile('new.properties'), 'winningScore=7');
    const saved = new TextDecoder().decode(await vscode.workspace.fs.readFile(document.uri));
    assert.deepEqual(
      [document.getText(), saved, document.isDirty],
      ['winningScore=7', 'winningScore=7', false],
    );
  });

  it('completes the keys of every game in an empty file, and then their values', async () => {
    const document = await open('empty.properties', '');
    const keys = await completionsAt(document, at(0, 0));
    assert.deepEqual(
      keys.filter((key) => /^(game|grid|trump)$/.test(key)),
      ['game', 'grid', 'trump'],
    );
    await type(document, 'game=');
    assert.deepEqual(await completionsAt(document, at(0, 5)), [
      'whist',
      'partnership-whist',
      'three-trios',
      'oh-hell',
      'german-whist',
    ]);
  });

  it('completes keys, types of player, suits and paths', async () => {
    const document = await open(
      'complete.properties',
      'winningScore=5\n\ntrump=\nplayer1=\nplayer2=./bots/',
    );
    const keys = await completionsAt(document, at(1, 0));
    assert.deepEqual(
      ['nbStartCards', 'winningScore', 'grid'].map((key) => keys.includes(key)),
      [true, false, false],
    );
    assert.deepEqual(await completionsAt(document, at(2, 6)), [
      'spades',
      'hearts',
      'diamonds',
      'clubs',
      'random',
    ]);
    assert.deepEqual((await completionsAt(document, at(3, 8))).slice(0, 12), [
      'human',
      'guest',
      'random',
      'legal',
      'smart',
      'expert',
      ...[1, 2, 3, 4, 5].map((level) => `level${level}`),
      './bots/',
    ]);
    assert.ok((await completionsAt(document, at(4, 15))).includes('./bots/whist.mjs'));
  });

  it('completes a path with backslashes, and an absolute one', async () => {
    const absolute = `${vscode.workspace.workspaceFolders[0].uri.fsPath}/bots/`;
    for (const [index, typed] of ['bots\\', 'bots\\\\', absolute].entries()) {
      const document = await open(`path${index}.properties`, `winningScore=5\nplayer1=${typed}`);
      const labels = await completionsAt(document, document.lineAt(1).range.end);
      assert.ok(labels.includes(`${typed}whist.mjs`), typed);
    }
  });

  it("explains a key, however it is spelt, with none of the file's text", async () => {
    const document = await open(
      'hover.properties',
      'Starting_Hand=5\nseed=[x](command:whist.rerun)',
    );
    assert.match(
      (await hoversAt(document, at(0, 3)))[0],
      /cards dealt[^]*1 to 13[^]*Default:\*\* 13/,
    );
    assert.doesNotMatch((await hoversAt(document, at(1, 8)))[0], /command/);
  });

  it('sums the game up over its first line, with the arena where nobody is human', async () => {
    assert.deepEqual(await lensesIn(await open('lens.properties', 'seed=30006\nplayer1=smart')), [
      '$(play) Play: You, smart, random, random · to 20 · seed 30006',
    ]);
    assert.deepEqual(
      await lensesIn(await open('bots.properties', 'red=expert\nplus=yes\nseed=$(zap)')),
      ['$(play) Play: expert, greedy · 3×3, plus · seed $\u200b(zap)', 'Run Arena'],
    );
  });

  it('says nothing in a Spring or a log4j file', async () => {
    const others = [
      await open(
        'application.properties',
        'server.port=8080\nspring.datasource.url=jdbc:h2:mem:test\nseed=42\nleader=node-1\n',
      ),
      await open(
        'log4j.properties',
        'log4j.rootLogger=INFO, A1\nlog4j.appender.A1=org.apache.log4j.ConsoleAppender\n',
      ),
    ];
    // Once a later file has been marked, these have had their turn.
    const ours = await open('witness.properties', 'winningScore=0');
    await eventually(() => marksIn(ours), ['0']);
    for (const document of others) {
      const help = [
        marksIn(document),
        await lensesIn(document),
        await hoversAt(document, at(0, 2)),
        await completionsAt(document, at(document.lineCount - 1, 0)),
      ];
      assert.deepEqual(help, [[], [], [], []]);
    }
  });
});
