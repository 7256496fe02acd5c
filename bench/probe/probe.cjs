// Runs beside the extension in its host. It answers each request that appears in `probe.ask`, a
// file in the workspace, in `probe.answer`.
const { existsSync, readFileSync, watch, writeFileSync, renameSync } = require('node:fs');
const { join } = require('node:path');
const { setTimeout: sleep } = require('node:timers/promises');
const v8 = require('node:v8');
const vm = require('node:vm');
const vscode = require('vscode');

const { executeCommand } = vscode.commands;
const folder = () => vscode.workspace.workspaceFolders[0].uri;
const play = (name, command = 'whist.play') =>
  executeCommand(command, vscode.Uri.joinPath(folder(), name));
const closeAll = () => executeCommand('workbench.action.closeAllEditors');

/**
 * The share of a core in the median second of eleven, and the timers that are set throughout.
 * Neither is moved by a spell of garbage collection or by VS Code's own brief timers.
 */
async function activity() {
  const shares = [];
  const timers = [];
  for (let second = 0; second < 11; second++) {
    const before = process.cpuUsage();
    await sleep(1000);
    const { user, system } = process.cpuUsage(before);
    shares.push((user + system) / 10_000);
    timers.push(timerCount());
  }
  return { cpu: shares.sort((a, b) => a - b)[5], timers: Math.min(...timers) };
}

const SCHEDULING = '/proc/thread-self/schedstat';
const knowsScheduling = existsSync(SCHEDULING);

/** The time, and the time less what this thread has spent queueing for a core, where the system tells. */
function clocks() {
  const queued = () => (knowsScheduling ? readFileSync(SCHEDULING, 'utf8').split(' ')[1] / 1e6 : 0);
  for (;;) {
    const [before, wall, after] = [queued(), performance.now(), queued()];
    if (before === after) return { wall, own: wall - after };
  }
}

/** Times the gaps between ticks, until the function that it returns is called for the longest. */
function watchStalls() {
  const longest = { stall: 0, task: 0 };
  let last = clocks();
  const timer = setInterval(() => {
    const now = clocks();
    longest.stall = Math.max(longest.stall, now.wall - last.wall);
    longest.task = Math.max(longest.task, now.own - last.own);
    last = now;
  }, 1);
  return () => (clearInterval(timer), longest);
}

let stopWatching;

const timerCount = () =>
  process.getActiveResourcesInfo().filter((kind) => kind === 'Timeout').length;

function leftovers() {
  return { timers: timerCount(), workers: process.report.getReport().workers.length };
}

function memory() {
  v8.setFlagsFromString('--expose-gc');
  vm.runInNewContext('gc')();
  const { heapUsed, rss } = process.memoryUsage();
  return { heap: heapUsed, resident: rss };
}

const setSpeed = (speed) => vscode.workspace.getConfiguration('whist').update('speed', speed, true);

const PROBES = {
  memory,
  setSpeed,
  async memoryWithNoTable() {
    await closeAll();
    await sleep(5000);
    return memory();
  },
  /** Opens tables too slowly for any to finish, measures them all in play, and lets them run. */
  async openTables({ name, count }) {
    await closeAll();
    await setSpeed('slow');
    const before = leftovers().workers;
    for (let table = 1; table <= count; table++) {
      await play(name);
      for (let tries = 0; tries < 100 && leftovers().workers < before + table; tries++)
        await sleep(200);
    }
    const inPlay = { ...memory(), workers: leftovers().workers - before };
    await setSpeed('instant');
    return inPlay;
  },
  async activate(id) {
    const extension = vscode.extensions.getExtension(id);
    if (extension.isActive) throw new Error('The extension is active already.');
    const start = performance.now();
    await extension.activate();
    return performance.now() - start;
  },
  async openTable(name) {
    await closeAll();
    await sleep(500);
    const start = Date.now();
    await play(name);
    return start;
  },
  async openEmpty() {
    await closeAll();
    await sleep(500);
    const start = Date.now();
    const { webview } = vscode.window.createWebviewPanel(
      'probe',
      'Empty',
      vscode.ViewColumn.Active,
      { enableScripts: true },
    );
    webview.html =
      '<!doctype html><body><main>Empty</main><script>acquireVsCodeApi()</script></body>';
    return start;
  },
  async longestStall({ name, command }) {
    await closeAll();
    await play(name, command);
    const stop = watchStalls();
    await sleep(10_000);
    return stop();
  },
  startWatching: () => void (stopWatching = watchStalls()),
  stopWatching: () => stopWatching(),
  async leftAfterPanels(name) {
    await closeAll();
    await sleep(6000);
    const before = leftovers();
    for (let panel = 0; panel < 100; panel++) {
      await play(name);
      await sleep(700);
      await closeAll();
    }
    await sleep(6000);
    const after = leftovers();
    return { timers: after.timers - before.timers, workers: after.workers - before.workers };
  },
  async cpuWhileWaiting(name) {
    await closeAll();
    await sleep(8000);
    const idle = await activity();
    await play(name);
    await sleep(12_000);
    return { idle, waiting: await activity() };
  },
};

exports.activate = () => {
  const path = (name) => join(folder().fsPath, name);
  watch(folder().fsPath, async (_, changed) => {
    if (changed !== 'probe.ask') return;
    const [probe, argument] = JSON.parse(readFileSync(path('probe.ask'), 'utf8'));
    writeFileSync(path('probe.draft'), JSON.stringify({ result: await PROBES[probe](argument) }));
    renameSync(path('probe.draft'), path('probe.answer'));
  });
  writeFileSync(path('probe.ready'), '');
};
