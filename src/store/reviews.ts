import * as v from 'valibot';
import type { Judgement } from '../engine/play/judgement.ts';
import { parseJson, type Folder } from '../platform/folder.ts';
import { optionSchema } from './playable.ts';

const FORMAT = 1;

/** What is kept of the review of a game's one human. */
export interface KeptReview {
  readonly gameId: string;
  readonly game: string;
  readonly accuracy: number;
  /** The costliest first. Of their options, only the good ones and the one played are kept. */
  readonly mistakes: readonly Judgement[];
}

const keptSchema: v.GenericSchema<KeptReview> = v.object({
  format: v.literal(FORMAT),
  gameId: v.string(),
  game: v.string(),
  accuracy: v.number(),
  mistakes: v.array(
    v.object({
      move: v.number(),
      played: v.unknown(),
      best: v.unknown(),
      mistake: v.boolean(),
      chance: v.number(),
      chanceLoss: v.number(),
      options: v.array(optionSchema),
      reason: v.nullable(v.string()),
      reasonKind: v.nullable(v.string()),
    }),
  ),
});

/** Reviews of finished games, a file each. One that cannot be read counts as not yet made. */
export class KeptReviews {
  readonly #folder: Folder;
  readonly #gameIds: () => Promise<string[]>;
  readonly #onChange: () => void;

  /** `gameIds` gives the games that are saved, the newest first. */
  constructor(folder: Folder, gameIds: () => Promise<string[]>, onChange: () => void) {
    this.#folder = folder;
    this.#gameIds = gameIds;
    this.#onChange = onChange;
  }

  /** The reviews of the latest games that have one, the newest first. No mistake is in two. */
  async recent(count: number): Promise<KeptReview[]> {
    const names = new Set(await this.#folder.names().catch(() => []));
    const reviewed = (await this.#gameIds()).filter((gameId) => names.has(nameOf(gameId)));
    const reviews = await Promise.all(reviewed.slice(0, count).map((gameId) => this.of(gameId)));
    return withoutRepeats(reviews.filter((review) => review !== undefined));
  }

  async of(gameId: string): Promise<KeptReview | undefined> {
    const text = await this.#folder.read(nameOf(gameId)).catch(() => undefined);
    return parseJson(keptSchema, text);
  }

  async keep(review: KeptReview): Promise<void> {
    await this.#folder.write(nameOf(review.gameId), JSON.stringify({ format: FORMAT, ...review }));
    // Its game may have been deleted while it was being made.
    if ((await this.#gameIds()).includes(review.gameId)) this.#onChange();
    else await this.delete(review.gameId);
  }

  delete(gameId: string): Promise<void> {
    return this.#folder.delete(nameOf(gameId));
  }
}

/** An undo at a game's end copies its moves into a new game. Their mistakes stay with the older. */
function withoutRepeats(newestFirst: readonly KeptReview[]): KeptReview[] {
  const known = new Set<string>();
  const isNew = (mistake: Judgement): boolean => {
    const text = JSON.stringify(mistake);
    return !known.has(text) && Boolean(known.add(text));
  };
  return newestFirst
    .toReversed()
    .map((review) => ({ ...review, mistakes: review.mistakes.filter(isNew) }))
    .reverse();
}

function nameOf(gameId: string): string {
  return `${gameId}.json`;
}
