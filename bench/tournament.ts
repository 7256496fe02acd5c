import { folderWith } from '../test/support/cli.ts';
import { reportResident } from './resident.ts';

// Python starts sooner than Node.js, and this run starts thousands of bots.
const BOT = `import json, sys
for line in sys.stdin:
    message = json.loads(line)
    if message["type"] == "start":
        seat = message["seat"]
    if message["type"] == "choose":
        (row, column), card = message["view"]["free"][0], message["view"]["hands"][seat][0]["name"]
        print(json.dumps({"move": {"card": card, "row": row, "column": column}}))
`;
const cwd = folderWith(
  Object.fromEntries(Array.from({ length: 200 }, (_, bot) => [`class/${bot}.py`, BOT])),
);
reportResident(
  'games of a tournament of 200 bots',
  'three-trios tournament --players class --games 72 --results kept',
  7200,
  cwd,
);
