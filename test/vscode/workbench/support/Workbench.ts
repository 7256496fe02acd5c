import assert from 'node:assert/strict';
import { writeFileSync } from 'node:fs';
import path from 'node:path';
import type { Browser, FrameLocator, Locator, Page } from 'playwright-core';
import { closeBrowser, launchBrowser, logIn } from '../../../../scripts/editor/browser.js';
import { CodeServer, installExtension } from '../../../../scripts/editor/CodeServer.js';
import { prepareProfile, type Profile } from '../../../../scripts/editor/profile.js';
import { extensionId, packageExtension } from '../../../../scripts/setup/extension.js';
import { temporaryFolder, temporaryWorkspace } from '../../../../scripts/system/folders.js';
import { isRunning } from '../../../../scripts/system/processes.js';
import { waitFor } from '../../../../scripts/system/waiting.js';
import { chooseInContextMenu } from './contextMenu.ts';
import { chooseInPalette, focusedLabel, pick, saveAs, typeInInputBox } from './quickInput.ts';
import { retry } from './retry.ts';
import { onWebviewError, registerWebviewSelector, visibleWebview } from './webviews.ts';

/** How a workbench differs from the usual one, which has a trusted copy of configs open. */
export interface WorkbenchOptions {
  readonly noFolder?: boolean;
  readonly untrusted?: boolean;
  readonly settings?: Record<string, unknown>;
  /** The .vsix files of further extensions to install. */
  readonly otherExtensions?: readonly string[];
  /** Cards fly, which costs a machine with no graphics processor much time. */
  readonly animated?: boolean;
  readonly viewport?: { width: number; height: number };
}

const WHILE_LOADING = { timeout: 120_000 };
const TEST_SETTINGS = {
  'security.workspace.trust.startupPrompt': 'never',
  'workbench.hover.delay': 60_000,
  'workbench.tips.enabled': false,
  // Nothing that is tested needs these, and they keep the processor busy.
  'editor.cursorBlinking': 'solid',
  'editor.minimap.enabled': false,
  'files.associations': { '*.mjs': 'plaintext' },
};

/** One key does what would take two visits to the palette after every test. */
const KEYS = [
  {
    key: 'f7',
    command: 'runCommands',
    args: { commands: ['workbench.action.closeAllGroups', 'notifications.clearAll'] },
  },
];

/** The folder of extensions that workbenches share. */
let installed: Promise<string> | undefined;

/** Real VS Code with the packaged extension installed, driven as a user drives it. */
export class Workbench {
  /** Every workbench that has started and not yet stopped. */
  static readonly running = new Set<Workbench>();

  /** A copy of configs that tests may change; it exists even when the window has not opened it. */
  readonly folder: string = temporaryWorkspace();
  /** The extension's `globalStorageUri` on disk. */
  readonly globalStorage: string;
  private readonly webviewErrors: string[] = [];

  private constructor(
    readonly page: Page,
    private readonly browser: Browser,
    private server: CodeServer,
    private readonly profile: Profile,
    private readonly options: WorkbenchOptions,
  ) {
    this.globalStorage = path.join(profile.userData, 'User', 'globalStorage', extensionId);
    onWebviewError(page, (error) => this.webviewErrors.push(error));
  }

  /** Starts a workbench that shares nothing with any other. */
  static async start(options: WorkbenchOptions = {}): Promise<Workbench> {
    const profile = prepareProfile(temporaryFolder(), { ...TEST_SETTINGS, ...options.settings });
    if (options.otherExtensions) await install(profile, options.otherExtensions);
    else profile.extensions = await (installed ??= install(profile, []));
    writeFileSync(path.join(profile.userData, 'User', 'keybindings.json'), JSON.stringify(KEYS));
    const server = await CodeServer.start(profile, { workspaceTrust: options.untrusted });
    await registerWebviewSelector();
    const browser = await launchBrowser();
    const context = await browser.newContext({
      viewport: options.viewport ?? { width: 1400, height: 900 },
      reducedMotion: options.animated ? 'no-preference' : 'reduce',
    });
    const page = await context.newPage();
    const workbench = new Workbench(page, browser, server, profile, options);
    Workbench.running.add(workbench);
    await workbench.openWindow();
    return workbench;
  }

  /** Ends the browser and the server. */
  async stop(): Promise<void> {
    Workbench.running.delete(this);
    await closeBrowser(this.browser);
    await this.server.stop();
  }

  /** Runs a command from the palette, by its title with or without the category. */
  runCommand(title: string): Promise<void> {
    return chooseInPalette(this.page, `>${title}`, title);
  }

  /** Chooses an item of the open quick pick. */
  pick(label: string): Promise<void> {
    return pick(this.page, label);
  }

  /** Answers the list of one of VS Code's own commands, which closes if a panel takes the focus. */
  runAndPick(title: string, label: string): Promise<void> {
    return retry(async (briefly) => {
      await this.runCommand(title);
      await pick(this.page, label, briefly);
    });
  }

  /** Clicks in a panel until VS Code makes it the active one: it looks only four times a second. */
  clickToActivate(target: Locator, title: RegExp): Promise<void> {
    const activeTab = this.page.locator('.editor-group-container.active .tab.active');
    return retry(async (briefly) => {
      await target.click();
      await activeTab.filter({ hasText: title }).waitFor(briefly);
    });
  }

  /** Answers the open input box and presses Enter. */
  typeInInputBox(text: string): Promise<void> {
    return typeInInputBox(this.page, text);
  }

  /** Answers the open save dialog with a file of `folder`. */
  saveAs(name: string): Promise<void> {
    return saveAs(this.page, path.join(this.folder, name));
  }

  /** Opens a file of `folder` in a text editor. */
  async openFile(name: string): Promise<void> {
    // A whole path is found without the search tool, which this editor may lack.
    const file = path.resolve(this.folder, name);
    await chooseInPalette(this.page, file, path.basename(file));
    await this.tab(path.basename(file)).and(this.page.locator('.active')).waitFor();
    await this.editorText().waitFor();
  }

  /** The editor tab with this title. */
  tab(title: string): Locator {
    const label = this.page.getByText(title, { exact: true });
    return this.page.locator('.tabs-container .tab').filter({ has: label }).first();
  }

  /** Right-clicks a file in the Explorer and chooses an item. */
  async explorerMenu(fileName: string, item: string): Promise<void> {
    await chooseInContextMenu(await this.explorerRow(fileName), item);
  }

  /** Opens a file from the Explorer, in whichever editor is its default. */
  async clickInExplorer(fileName: string): Promise<void> {
    await (await this.explorerRow(fileName)).click();
  }

  /** Right-clicks an editor tab and chooses an item. */
  tabMenu(fileName: string, item: string): Promise<void> {
    return chooseInContextMenu(this.tab(fileName), item);
  }

  /** Right-clicks the text of the active editor and chooses an item. */
  editorMenu(item: string): Promise<void> {
    return chooseInContextMenu(this.editorText(), item);
  }

  /** The page inside the nth visible webview from the left, looked up afresh at each use. */
  webview(index = 0): FrameLocator {
    return visibleWebview(this.page, index);
  }

  /** The notification that holds this text. */
  notification(text: string | RegExp): Locator {
    return this.page.locator('.notification-list-item:visible').filter({ hasText: text }).first();
  }

  /** Clicks a button of the notification that holds this text. */
  clickNotificationButton(text: string | RegExp, button: string): Promise<void> {
    return this.notification(text).getByRole('button', { name: button, exact: true }).click();
  }

  /** Closes every editor, menu and notification, and discards unsaved edits. */
  async closeAllEditors(): Promise<void> {
    const discard = this.page.locator('.monaco-dialog-box').getByText("Don't Save");
    const open = this.page.locator('.tabs-container .tab, .monaco-dialog-box');
    await this.page.keyboard.press('Escape');
    await waitFor('every editor to close', async () => {
      await ((await discard.isVisible()) ? discard.click() : this.page.keyboard.press('F7'));
      return (await open.count()) === 0;
    });
  }

  /** Flips a setting from its default, in Settings. */
  async toggleSetting(name: string): Promise<void> {
    const settings = this.page.locator('.settings-editor');
    await this.runCommand('Preferences: Open User Settings');
    await settings.locator('.suggest-input-container').click();
    await this.page.keyboard.type(name);
    await settings.getByRole('checkbox', { name }).click();
    await settings.locator('.setting-item-contents.is-configured').waitFor();
    await this.closeSettings();
  }

  /** Closes Settings, which newer versions show in a dialog where F1 does nothing. */
  async closeSettings(): Promise<void> {
    const dialog = this.page.locator('.modal-editor-part');
    if (await dialog.isVisible()) await dialog.getByLabel('Close Modal Editor').click();
    else await this.runCommand('View: Close Editor');
    await this.page.locator('.settings-editor').waitFor({ state: 'hidden' });
  }

  /** Switches to a colour theme by its name in the picker, such as "Light Modern". */
  async setTheme(name: string): Promise<void> {
    const themeClasses = () => this.page.locator('.monaco-workbench').getAttribute('class');
    const before = themeIn(await themeClasses());
    await this.runCommand('Preferences: Color Theme');
    await this.page.getByPlaceholder('Select Color Theme').waitFor();
    if ((await focusedLabel(this.page)) === name) return this.page.keyboard.press('Escape');
    await this.pick(name);
    await waitFor(`the theme ${name}`, async () => themeIn(await themeClasses()) !== before);
  }

  /** Reloads the window, which saves its state first and starts a new extension host. */
  reloadWindow(): Promise<void> {
    return this.load(() => this.leaveWindow());
  }

  /** Opens this window's address in another tab of its browser, which gets a host of its own. */
  async openSecondTab(): Promise<Workbench> {
    const page = await this.page.context().newPage();
    const tab = new Workbench(page, this.browser, this.server, this.profile, this.options);
    await tab.load(() => page.goto(this.page.url(), WHILE_LOADING));
    return tab;
  }

  /** Closes the window and the server, and starts both again on the same user data. */
  async restart(): Promise<void> {
    await this.leaveWindow();
    await this.page.goto('about:blank');
    await this.server.stop();
    // The browser files the window's state under the server's address, so the port must stay.
    const port = Number(new URL(this.server.origin).port);
    const workspaceTrust = this.options.untrusted;
    this.server = await CodeServer.start(this.profile, { port, workspaceTrust });
    await this.openWindow();
  }

  /** Ends the extension host with no chance to clean up, and waits for the panels on show to be back. */
  async killExtensionHost(): Promise<void> {
    const host = this.server.extensionHosts.at(-1);
    assert.ok(host, 'The server has started no extension host.');
    const deadPanels = await this.page.locator('iframe.webview:visible').elementHandles();
    process.kill(host, 'SIGKILL');
    await waitFor('the extension host to die', () => !isRunning(host));
    for (const panel of deadPanels) {
      await waitFor('a dead panel to be replaced', () =>
        panel.evaluate((each) => !each.isConnected),
      );
    }
  }

  /** Saves a picture of the whole window. */
  async screenshot(file: string): Promise<void> {
    await this.page.screenshot({ path: file });
  }

  /** Returns the errors that webviews have logged since the last call. */
  takeWebviewErrors(): string[] {
    return this.webviewErrors.splice(0);
  }

  private async explorerRow(fileName: string): Promise<Locator> {
    const row = this.page.locator('.explorer-folders-view').getByText(fileName, { exact: true });
    await retry(async (briefly) => {
      // The file watcher may be slow to notice a file that a test has just written.
      if (!(await row.isVisible())) await this.runCommand('Refresh Explorer');
      await row.waitFor(briefly);
    });
    return row;
  }

  private editorText(): Locator {
    return this.page.locator('.editor-group-container.active .monaco-editor .view-lines').first();
  }

  private async openWindow(): Promise<void> {
    await logIn(this.page.context(), this.server);
    const url = this.server.windowUrl(this.options.noFolder ? undefined : this.folder);
    await this.load(() => this.page.goto(url.href, WHILE_LOADING));
  }

  /** Unlike the browser's own reload, this command waits for the window's state to be saved. */
  private async leaveWindow(): Promise<void> {
    await Promise.all([
      this.page.waitForEvent('domcontentloaded', WHILE_LOADING),
      this.runCommand('Developer: Reload Window'),
    ]);
  }

  private async load(navigate: () => Promise<unknown>): Promise<void> {
    await navigate();
    // The workbench sets this mark once the extension host has started its extensions.
    const isReady = "performance.getEntriesByName('code/didLoadExtensions').length > 0";
    await this.page.waitForFunction(isReady, undefined, WHILE_LOADING);
    await this.page.locator('.monaco-workbench .part.editor').waitFor(WHILE_LOADING);
  }
}

async function install(profile: Profile, others: readonly string[]): Promise<string> {
  for (const vsix of [await packageExtension(), ...others]) await installExtension(profile, vsix);
  return profile.extensions;
}

function themeIn(classes: string | null): string | undefined {
  return classes?.split(' ').find((name) => name.includes('-themes-'));
}
