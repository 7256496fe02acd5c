// A page for each entrant that can be sent as it is. So it holds nothing of a classmate, nor the seed.
import { definitionOf } from '../../engine/games.ts';
import { playersOf, type Game, type Match } from '../../engine/play/game.ts';
import type { Judgement } from '../../engine/play/judgement.ts';
import { LONGEST_NOTE } from '../../engine/play/player.ts';
import { isBot } from '../../engine/play/playerTypes.ts';
import { readRecord, recordText } from '../../engine/play/record.ts';
import { historyOf, sideOf, type GameSeat } from '../../engine/play/rules.ts';
import { counted } from '../../engine/words.ts';
import type { Folder } from '../../platform/folder.ts';
import type { Platform } from '../../platform/platform.ts';
import type { GameTasks } from '../../runner/gameTasks.ts';
import { TaskThread } from '../../runner/taskThread.ts';
import { feedbackPage, type Feedback } from './feedbackPage.ts';
import type { Named } from './field.ts';
import type { TournamentSettings } from './plan.ts';
import { countWork, type OnProgress } from './progress.ts';
import { gamesOfPlayer, type FoundGame, type Results } from './results.ts';
import type { TournamentResult } from './tournament.ts';

const GAMES_EACH = 3;
/** Reviews are costly, so a game is reviewed this far: a full deal, which more than four take longer to bid and play. */
const movesReviewed = (seatCount: number): number => 13 * Math.max(4, seatCount);
/** The file by which a folder of feedback is told from a student's. */
const MARK = '.feedback';

/** A tournament that has been played. */
interface Played {
  readonly terms: TournamentSettings;
  readonly result: TournamentResult;
  readonly results: Results;
}

/** Writes each entrant's page into a folder, with its lost games beside it. It gives the pages' names. */
export async function writeFeedback(
  played: Played,
  folder: Pick<Folder, 'write'>,
  run: { platform: Platform; signal: AbortSignal; onProgress: OnProgress; workers?: number },
): Promise<string[]> {
  const { platform, signal, onProgress, workers = platform.coreCount() } = run;
  const { entrants, excluded } = played.result.report;
  const everyone = [...entrants, ...excluded].sort((one, other) =>
    one.player < other.player ? -1 : 1,
  );
  const stems = fileStems(everyone.map(({ player, name = player }) => name));
  const progress = countWork('pages of feedback', everyone.length, onProgress);
  const threads = Array.from({ length: workers }, () => new TaskThread<GameTasks>(platform));
  const close = (): void => threads.forEach((thread) => thread.close());
  const jobs = everyone.entries();
  const written: string[] = [];
  async function work(thread: TaskThread<GameTasks>): Promise<void> {
    for (const [index, entrant] of jobs) {
      if (signal.aborted) return;
      const stem = stems[index] as string;
      const feedback = await feedbackFor(played, entrant, stem, thread);
      for (const { file, text } of feedback.lostGames) await folder.write(file, text);
      await folder.write(`${stem}.html`, feedbackPage(feedback));
      written.push(`${stem}.html`);
      progress.step();
    }
  }
  signal.addEventListener('abort', close);
  try {
    await folder.write(MARK, '');
    await Promise.all(threads.map(work));
  } catch (error) {
    if (!signal.aborted) throw error;
  } finally {
    close();
  }
  return written.sort();
}

/** Names that are safe for files anywhere, and differ even where letter case does not count. */
export function fileStems(names: readonly string[]): string[] {
  const taken = new Set<string>();
  return names.map((name) => {
    const plain = (/^.{0,50}/su.exec(name.normalize())?.[0] ?? '')
      .replace(/[^\p{L}\p{M}\p{N} ._-]|^[ .-]/gu, '_')
      .replace(/^(?=$|(con|prn|aux|nul|com\d|lpt\d) *(\.|$))/i, '_');
    let stem = plain;
    for (let count = 2; taken.has(stem.toLowerCase()); count++) stem = `${plain} (${count})`;
    taken.add(stem.toLowerCase());
    return stem;
  });
}

async function feedbackFor(
  played: Played,
  entrant: Named,
  stem: string,
  thread: TaskThread<GameTasks>,
): Promise<Feedback> {
  const { terms, result, results } = played;
  const { game, state } = terms;
  const { player, name = player } = entrant;
  const { entrants, excluded } = result.report;
  const censor = censorFor(played, entrant);
  const rank = entrants.findIndex((each) => each.player === player);
  const standing = entrants[rank];
  const trouble = standing?.firstFault ?? excluded.find((each) => each.player === player)?.reason;
  const lostGames = [];
  const judgements: (Judgement & { file?: string })[] = [];
  for (const [index, { found, match }] of (await gamesToShow(played, player)).entries()) {
    const seat = game.seats(state)[found.seat] as GameSeat;
    const file =
      found.place > 0 ? `${stem} (lost ${index + 1})${game.records.extension}` : undefined;
    const own = seenBy(game, match, seat, censor);
    if (file) lostGames.push({ file, seat, text: recordText(game, own) });
    const opening =
      historyOf(game, own.state)[movesReviewed(game.seats(state).length)] ?? own.state;
    await thread.run('review', { game: game.id, state: opening, seat }, (decision) => {
      judgements.push({ ...definitionOf(game.id).judgementOf(decision), file });
    });
  }
  return {
    name,
    title: `${game.title} (${game.setup.describe(state)})`,
    command: definitionOf(game.id).command,
    standing: standing && {
      ...standing,
      place: `${rank + 1} of ${counted(entrants.length, 'entrant')}`,
    },
    trouble: trouble && censor(trouble),
    log: censor(await results.log(player)),
    judgements,
    lostGames,
  };
}

/** A few of a player's games: those that it lost, if it can be, and none that another's fault cut short. */
async function gamesToShow(
  { terms, result, results }: Played,
  player: string,
): Promise<{ found: FoundGame; match: Match }[]> {
  const shown = [];
  const others = [];
  for await (const found of gamesOfPlayer(terms, result.field, results, [player])) {
    if (found.place === 0 && others.length >= 2 * GAMES_EACH) continue;
    const record = (await results.games(found.key))?.[found.index]?.record;
    const match = readRecord(terms.game, record, '').value;
    if (!match) continue;
    if (found.place === 0 || (match.stopped && !found.hasFaulted)) others.push({ found, match });
    else if (shown.push({ found, match }) === GAMES_EACH) break;
  }
  others.sort((one, other) => other.found.place - one.found.place);
  return [...shown, ...others].slice(0, GAMES_EACH);
}

/** A match with nothing of the other sides but their moves, and with a seed that tells nothing. */
function seenBy(
  game: Game,
  { state, stopped, notes = {} }: Match,
  seat: GameSeat,
  censor: (text: string) => string,
): Match {
  const isOwn = (each: GameSeat | null): boolean => sideOf(game, seat).some((own) => own === each);
  const unnamed = game.setup.reseat(
    state,
    playersOf(game, state).map((type) => (isBot(type) ? 'bot' : type)),
    game.seats(state).map((each) => `${isOwn(each) ? 'Your bot' : 'Opponent'} ${each}`),
  );
  const plain = game.setup.withoutPaths?.(unnamed) ?? unnamed;
  const ownNotes = historyOf(game, state).flatMap((before, move): [number, string][] => {
    const note = isOwn(game.seatToMove(before)) ? notes[move] : undefined;
    return note === undefined ? [] : [[move, censor(note).slice(0, LONGEST_NOTE)]];
  });
  return {
    state: { ...plain, settings: { ...plain.settings, seed: 'withheld' } },
    stopped: stopped && {
      seat: stopped.seat,
      reason: isOwn(stopped.seat) ? censor(stopped.reason) : 'An opponent faulted.',
    },
    notes: Object.fromEntries(ownNotes),
  };
}

/** Takes the seed, the classmates and the teacher's folders out of what an entrant's bot has caused to be written. */
function censorFor({ terms, result }: Played, own: Named): (text: string) => string {
  const { seed, entrants, excluded } = result.report;
  const namesOf = ({ player, name = player }: Named): string[] =>
    isBot(player) ? [player, name] : [];
  const folders = [
    `${terms.bots.folder}/`,
    `${terms.bots.folder}\\`,
    /^.*\/(?=.)/.exec(own.player)?.[0],
  ];
  const classmates = [...entrants, ...excluded].filter(({ player }) => player !== own.player);
  const swaps = new Map<string, string>();
  for (const [words, swap] of [
    // A seed such as 1 would take every such number with it, and is no secret.
    [[...classmates.flatMap(namesOf), seed.length > 3 && seed], '…'],
    [folders.flatMap((each) => (each ? [each, `file://${each}`] : [])), ''],
    [[own.name], own.name ?? ''],
  ] as const)
    for (const word of words) if (word) swaps.set(encodeURI(word), swap).set(word, swap);
  const patterns = [...swaps.keys()]
    .sort((one, other) => other.length - one.length)
    .map((word) => {
      const exact = word.replace(/[$()*+.?[\\\]^{|}]/g, '\\$&');
      // A short name counts only as a whole word.
      return word.length > 8 || swaps.get(word) === ''
        ? exact
        : `(?<![\\p{L}\\p{N}])${exact}(?![\\p{L}\\p{N}])`;
    });
  const pattern = new RegExp(patterns.join('|'), 'gu');
  return (text) => text.replace(pattern, (word) => swaps.get(word) ?? '');
}
