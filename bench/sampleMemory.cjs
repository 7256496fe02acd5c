// Loaded before a command: prints the process's resident memory, workers included, every second.
if (require('node:worker_threads').isMainThread)
  setInterval(() => console.error(process.memoryUsage.rss()), 1000).unref();
