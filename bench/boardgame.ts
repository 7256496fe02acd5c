import { existsSync, mkdirSync, writeFileSync } from 'node:fs';
import { createRequire } from 'node:module';
import { join } from 'node:path';
import { cacheFolder } from '../scripts/system/folders.js';
import { npm } from '../scripts/system/processes.js';
import { PACK, SUITS } from '../src/engine/tricks/card.ts';
import { legalCards, winningPlay } from '../src/engine/tricks/trick.ts';

const GAMES = 40;

function dealCards(game, random) {
  const pack = random.Shuffle(PACK);
  game.hands = [0, 1, 2, 3].map((seat) => pack.slice(13 * seat, 13 * seat + 13));
  game.trump = SUITS[random.Die(4) - 1];
  game.toPlay = random.Die(4) - 1;
  return game;
}

/** Whist to 20 points, as boardgame.io has a game written. */
const WHIST = {
  disableUndo: true,
  setup: ({ random }) => dealCards({ trick: [], scores: [0, 0, 0, 0] }, random),
  turn: { maxMoves: 1, order: { first: ({ G }) => G.toPlay, next: ({ G }) => G.toPlay } },
  endIf: ({ G }) => Math.max(...G.scores) >= 20 || undefined,
  moves: {
    play({ G, random }, card) {
      const seat = G.toPlay;
      G.hands[seat].splice(G.hands[seat].indexOf(card), 1);
      G.trick.push({ seat, card });
      G.toPlay = (seat + 1) % 4;
      if (G.trick.length < 4) return;
      G.toPlay = winningPlay(G.trick, G.trump).seat;
      G.scores[G.toPlay]++;
      G.trick = [];
      if (G.hands[seat].length === 0) dealCards(G, random);
    },
  },
};

/** How fast boardgame.io plays whole games of four legal players. It is installed for this alone. */
export async function boardgameGamesPerSecond() {
  const folder = join(cacheFolder, 'boardgame.io');
  if (!existsSync(join(folder, 'node_modules', 'boardgame.io'))) {
    mkdirSync(folder, { recursive: true });
    writeFileSync(join(folder, 'package.json'), '{}');
    await npm(['install', '--silent', '--ignore-scripts', 'boardgame.io@0.50.2'], { cwd: folder });
  }
  process.env.NODE_ENV = 'production';
  const { Client } = createRequire(join(folder, 'package.json'))('boardgame.io/client');

  const start = performance.now();
  for (let seed = 1; seed <= GAMES; seed++) {
    const client = Client({ game: { ...WHIST, seed }, numPlayers: 4, debug: false });
    for (
      let state = client.store.getState();
      !state.ctx.gameover;
      state = client.store.getState()
    ) {
      const legal = legalCards(state.G.hands[state.G.toPlay], state.G.trick);
      client.moves.play(legal[Math.floor(Math.random() * legal.length)]);
    }
  }
  return (1000 * GAMES) / (performance.now() - start);
}
