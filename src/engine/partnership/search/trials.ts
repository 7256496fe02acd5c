import type { Random } from '../../play/player.ts';
import { RANKS, suitOf, type Card } from '../../tricks/card.ts';
import { countOf, encode } from '../../tricks/search/holding.ts';
import { placeOf } from '../../tricks/search/position.ts';
import type { Trial, Trials } from '../../tricks/search/trial.ts';
import type { PartnershipKnowledge } from '../players/knowledge.ts';
import { partnerOf, sideOf } from '../sides.ts';
import { Guesses, type Guess } from './guesses.ts';
import { playOut } from './playout.ts';
import { prospectsOf } from './prospects.ts';

/** What a trick is worth beside winning the game, so that a decided game is still played well. */
const TRICK_WORTH = 0.01;
/** The ace, king, queen and jack. */
const HONOURS = 0x1e00;

/** Values cards on a series of guesses, by what their tricks do to the score. */
export class PartnershipTrials implements Trials {
  readonly #guesses: Guesses;
  readonly #handicapOf: (card: Card) => number;
  readonly #tricksSoFar: number;
  /** By the honours of the side, and then by its tricks in the whole deal. */
  readonly #prospects: readonly (readonly number[])[];
  readonly #honoursPlayed: number;
  readonly #countsHonours: boolean;

  /** A card's handicap is the part of a trick by which it must beat a card that has none. */
  constructor(knowledge: PartnershipKnowledge, handicapOf: (card: Card) => number, random: Random) {
    const { seat, trump, deal, rules } = knowledge;
    this.#guesses = new Guesses(knowledge, random);
    this.#handicapOf = handicapOf;
    const { firstSideTricks, tricksLeft } = this.#guesses.now;
    this.#tricksSoFar =
      sideOf(seat) === 0 ? firstSideTricks : RANKS.length - tricksLeft - firstSideTricks;
    this.#countsHonours = rules.honours && trump !== null;
    this.#prospects = (this.#countsHonours ? [0, 1, 2, 3, 4] : [0]).map((honours) =>
      prospectsOf(knowledge, honours),
    );
    this.#honoursPlayed = deal.plays.filter(
      (play) =>
        (play.seat === seat || play.seat === partnerOf(seat)) &&
        suitOf(play.card) === trump &&
        (HONOURS >> (encode(play.card) & 15)) & 1,
    ).length;
  }

  extend(trial: Trial, sampleCount: number): void {
    const card = encode(trial.card);
    const handicap = this.#handicapOf(trial.card);
    while (trial.tricks.length < sampleCount) {
      const guess = this.#guesses.at(trial.tricks.length);
      const tricks = playOut(this.#guesses.now, guess, card);
      const chances = this.#prospects[this.#honoursIn(guess)] as number[];
      const total = this.#tricksSoFar + tricks;
      const chance = chances[total] as number;
      const lastTrickGain = chance - (chances[total - 1] ?? chance) + TRICK_WORTH;
      trial.tricks.push(tricks);
      trial.chances.push(chance);
      trial.worths.push(chance + TRICK_WORTH * tricks - handicap * lastTrickGain);
    }
  }

  /** The honours that the side was dealt, if a guess is right and they score. */
  #honoursIn({ hands }: Guess): number {
    if (!this.#countsHonours) return 0;
    const { toPlay, trump } = this.#guesses.now;
    const held =
      (hands[placeOf(toPlay, trump)] as number) | (hands[placeOf(toPlay ^ 2, trump)] as number);
    return this.#honoursPlayed + countOf(held & HONOURS);
  }
}
