import * as vscode from 'vscode';
import { closeEverything, eventually, panelTitles, workspaceFile, writeFile } from './support.ts';

const { executeCommand } = vscode.commands;

describe('The Whist commands', () => {
  afterEach(closeEverything);

  it('open a panel for each game', async () => {
    await executeCommand('whist.play', workspaceFile('smart.properties'));
    await executeCommand('whist.play', await writeFile('seven.PROPERTIES', 'seed=7'));
    await eventually(panelTitles, ['Whist: smart · 30006', 'Whist: seven · 7']);
  });

  it("read the active editor's file with its unsaved edits", async () => {
    const editor = await vscode.window.showTextDocument(
      await writeFile('edit.properties', 'seed=1'),
    );
    await editor.edit((edit) => edit.insert(new vscode.Position(0, 6), '23'));
    await executeCommand('whist.play');
    await eventually(panelTitles, ['Whist: edit · 123']);
  });

  it('read a file saved as UTF-16', async () => {
    await executeCommand(
      'whist.play',
      await writeFile('wide.properties', Buffer.from('\ufeffseed=é', 'utf16le')),
    );
    await eventually(panelTitles, ['Whist: wide · é']);
  });

  it('start no game from a bad, foreign or missing file', async () => {
    await executeCommand('whist.play', await writeFile('bad.properties', 'seed=1\nleader=9'));
    await executeCommand('whist.play', await writeFile('java.properties', 'server.port=80'));
    await executeCommand('whist.play', workspaceFile('missing.properties'));
    await executeCommand('whist.play', workspaceFile('legal.properties'));
    await eventually(panelTitles, ['Whist: legal · 30006']);
  });

  it('rerun the last game with its drawn seed, not the changed file', async () => {
    await executeCommand('whist.play', await writeFile('fresh.properties', ''));
    await eventually(() => /^Whist: fresh · \d{9}$/.test(panelTitles()[0]), true);
    const [title] = panelTitles();
    await writeFile('fresh.properties', 'seed=changed');
    await executeCommand('whist.rerun');
    await eventually(panelTitles, [title, `${title} (2)`]);
  });
});
