import * as v from 'valibot';
import { andThen, refused, type Reading } from '../engine/files/problem.ts';
import { GAME_IDS, type GameId, type GameTypes, type Match } from '../engine/game.ts';
import { GAMES, type Position } from '../engine/games.ts';
import { makeRecord, readJson, readRecord } from '../engine/record.ts';
import { readShape } from '../engine/schemas.ts';
import { freshSeed } from '../runner/seed.ts';

const FORMAT = 1;

/** The game file that a game came from, if it came from one. */
export interface Origin {
  /** The file's name without its extension. */
  readonly name?: string;
  /** The folder on disk from which its bots' paths start. */
  readonly folder?: string;
}

/** A game at any move, with all that it takes to go on with it. */
export interface Playable<T extends GameTypes = GameTypes> extends Position<T>, Match<T> {
  readonly origin: Origin;
}

/** What lists and statistics need of a saved game, which spares them replaying it. */
export interface Summary {
  readonly game: GameId;
  readonly name?: string;
  readonly seed: string;
  readonly seats: readonly {
    readonly name: string;
    readonly type: string;
    readonly score: number;
  }[];
  /** The winner's place among the seats. */
  readonly result: number | 'draw' | 'stopped' | 'unfinished';
  readonly assisted: boolean;
}

const summarySchema: v.GenericSchema<Summary> = v.object({
  game: v.picklist(GAME_IDS),
  name: v.optional(v.string()),
  seed: v.string(),
  seats: v.array(v.object({ name: v.string(), type: v.string(), score: v.number() })),
  result: v.union([v.number(), v.picklist(['draw', 'stopped', 'unfinished'])]),
  assisted: v.boolean(),
});

const bodySchema = v.object({
  origin: v.object({ folder: v.optional(v.string()), name: v.optional(v.string()) }),
  record: v.looseObject({ game: v.picklist(GAME_IDS) }),
  unrecorded: v.optional(v.looseObject({})),
});

/** The text of a save: a line of JSON with the summary, then one with the game. */
export function saveText(playable: Playable): string {
  const { game, state, origin } = playable;
  const head = { format: FORMAT, ...summaryOf(playable) };
  const body = { origin, record: makeRecord(game, playable), unrecorded: game.unrecorded?.(state) };
  return `${JSON.stringify(head)}\n${JSON.stringify(body)}\n`;
}

/** Whether a game has been played out or stopped. */
export function hasEnded({ game, state, stopped }: Playable): boolean {
  return stopped !== undefined || game.seatToMove(state) === null;
}

/** The summary of a game. */
export function summaryOf({ game, state, origin, stopped, assisted }: Playable): Summary {
  const winner = game.winner(state);
  return {
    game: game.id,
    name: origin.name,
    seed: state.settings.seed,
    seats: game.seats.map((seat) => ({
      ...game.occupant(state, seat),
      score: game.score(state, seat),
    })),
    result: stopped
      ? 'stopped'
      : winner === null
        ? 'unfinished'
        : winner === 'draw'
          ? 'draw'
          : game.seats.indexOf(winner),
    assisted: assisted === true,
  };
}

/** Reads the first line of a save. */
export function readSummary(text: string): Reading<Summary> {
  return andThen(readJson(text.slice(0, text.indexOf('\n') + 1)), (head) => {
    const { format } = v.parse(v.fallback(v.object({ format: v.number() }), { format: 0 }), head);
    if (format > FORMAT) return refused('It was saved by a newer version. Update to open it.');
    if (format !== FORMAT || !text.trimEnd().includes('\n') || !text.trimEnd().endsWith('}'))
      return refused('It is not a whole saved game.');
    return readShape(summarySchema, head);
  });
}

/** Reads a whole save, and checks its moves against the rules. */
export function readSave(text: string): Reading<Playable> {
  const json = andThen(readSummary(text), () => readJson(text.slice(text.indexOf('\n'))));
  return andThen(
    andThen(json, (body) => readShape(bodySchema, body)),
    ({ origin, record, unrecorded }) => {
      const game = GAMES[record.game];
      const { value, problems } = readRecord(game, { ...record, ...unrecorded }, freshSeed());
      return { value: value && { ...value, game, origin }, problems };
    },
  );
}
