import { folderWith } from '../test/support/cli.ts';
import { reportResident } from './resident.ts';

// Python starts sooner than Node.js, and this run starts thousands of bots.
const BOT = `import json, sys
for line in sys.stdin:
    if '"choose"' in line:
        print(json.dumps({"move": json.loads(line)["view"]["legal"][0]}))
`;
const cwd = folderWith(
  Object.fromEntries(Array.from({ length: 200 }, (_, bot) => [`class/${bot}.py`, BOT])),
);
reportResident(
  'games of a tournament of 200 bots',
  'tournament --players class --games 160 --results kept',
  8000,
  cwd,
);
