import * as v from 'valibot';
import { TOP_STEP } from '../engine/puzzleSeeds.ts';
import { parseJson, type Folder } from '../platform/folder.ts';
import { gameIdOf } from './ids.ts';

const stepSchema = v.object({
  step: v.pipe(v.number(), v.integer(), v.minValue(1), v.maxValue(TOP_STEP)),
});
const dueSchema = v.record(v.string(), v.union([v.literal('learned'), v.number()]));

/** By the number of a game's move: that its mistake is learned, or the time when it comes back. */
export type MistakesDue = v.InferOutput<typeof dueSchema>;

/**
 * How far the user has come with puzzles, lessons and their own mistakes. Each day, kind of puzzle,
 * step of a lesson and game has a file to itself, so two windows seldom write the same one. A damaged file counts as none.
 */
export class PuzzleProgress {
  readonly #folder: Folder;
  readonly #onChange: () => void;

  constructor(folder: Folder, onChange: () => void) {
    this.#folder = folder;
    this.#onChange = onChange;
  }

  isDailySolved(day: string): Promise<boolean> {
    return this.#folder.has(dailyFile(day)).catch(() => false);
  }

  noteDailySolved(day: string): Promise<void> {
    return this.#write(dailyFile(day), {});
  }

  /** The step that the user has reached in a game's puzzles. */
  async stepIn(game: string): Promise<number> {
    return (await this.#read(stepFile(game), stepSchema))?.step ?? 1;
  }

  /** Goes a step up or down in a game's puzzles. */
  async climb(game: string, steps: 1 | -1): Promise<void> {
    const step = Math.max(1, Math.min(TOP_STEP, (await this.stepIn(game)) + steps));
    await this.#write(stepFile(game), { step });
  }

  /** The ids of the lessons' steps that the user has done. */
  async stepsDone(): Promise<Set<string>> {
    const names = await this.#folder.names().catch(() => []);
    return new Set(names.flatMap((name) => /^lesson-(.+)\.json$/.exec(name)?.[1] ?? []));
  }

  noteStepDone(id: string): Promise<void> {
    return this.#write(`lesson-${id}.json`, { format: 1 });
  }

  async mistakesDueIn(gameId: string): Promise<MistakesDue> {
    return (await this.#read(mistakesFile(gameId), dueSchema)) ?? {};
  }

  async noteMistake(gameId: string, move: number, due: MistakesDue[string]): Promise<void> {
    await this.#write(mistakesFile(gameId), { ...(await this.mistakesDueIn(gameId)), [move]: due });
  }

  /** Drops what was noted of a game that has been deleted. */
  async forget(gameId: string): Promise<void> {
    const name = mistakesFile(gameId);
    if (await this.#folder.has(name)) await this.#folder.delete(name);
  }

  async #read<Value>(name: string, schema: v.GenericSchema<Value>): Promise<Value | undefined> {
    return parseJson(schema, await this.#folder.read(name).catch(() => undefined));
  }

  async #write(name: string, json: object): Promise<void> {
    await this.#folder.write(name, `${JSON.stringify(json)}\n`);
    this.#onChange();
  }
}

const dailyFile = (day: string): string => `daily-${day}.json`;
const stepFile = (game: string): string => `step-${game}.json`;
const mistakesFile = (gameId: string): string => `mistakes-${gameIdOf(gameId)}.json`;
