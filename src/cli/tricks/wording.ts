import type { Command } from 'commander';
import type { Game } from '../../engine/play/game.ts';
import type { Card } from '../../engine/tricks/card.ts';
import type { TrickTypes } from '../../engine/tricks/game.ts';
import type { CardRemarks } from '../../engine/tricks/hints.ts';
import type { Seat } from '../../engine/tricks/seat.ts';
import type { TrickState } from '../../engine/tricks/state.ts';
import type { Trick } from '../../engine/tricks/trick.ts';
import { does, printable } from '../../engine/words.ts';

/** The words in which one trick game differs from another in the terminal. All but `meanings` are safe to print. */
export interface Wording<T extends TrickTypes = TrickTypes> {
  readonly game: Game<T>;
  /** What is played, such as "Whist to 20 points". */
  heading(state: T['state']): string;
  /** How the present deal was dealt, where there is more to it than its trumps. */
  dealing?(state: T['state']): string;
  /** How the players stand after a trick. */
  standing(state: T['state']): string;
  /** How they stand to someone who has not followed the play, where that takes more. */
  position?(state: T['state']): string;
  /** What a deal scored, by its number from 0, if deals are scored and it is finished. */
  scoring?(state: T['state'], dealNumber: number): string | undefined;
  /** The totals that `replay --json` prints, where they are not just the scores. */
  totals?(state: T['state']): object;
  /** Who won, once the game is over. */
  outcome(state: T['state']): string | undefined;
  /** What the cards of the present deal say, in a game that has conventions. */
  meanings?(state: T['state']): CardRemarks;
  /** Adds the commands that only this game has. */
  addCommands?(program: Command): void;
}

/** A seat's name, safe to print. */
export function nameAt(state: TrickState, seat: Seat): string {
  return printable(state.settings.names[seat]);
}

/** "Ann A♠, Bob 2♠, …; won by Ann." An unfinished trick has no winner. */
export function describeTrick(
  state: TrickState,
  { plays, winner }: Pick<Trick, 'plays'> & Partial<Trick>,
  show: (card: Card) => string,
): string {
  const cards = plays.map(({ seat, card }) => `${nameAt(state, seat)} ${show(card)}`).join(', ');
  return winner === undefined ? `${cards}.` : `${cards}; won by ${nameAt(state, winner)}.`;
}

/** "Ann: 3 · Bob: 0", where each seat plays for itself. */
export function scoresOf(state: TrickState): string {
  return state.scores.map((score, seat) => `${nameAt(state, seat)}: ${score}`).join(' · ');
}

/** Who won such a game, once it is over. */
export function outcomeOf(state: TrickState): string | undefined {
  if (state.winner === null) return undefined;
  return state.winner === 'draw'
    ? 'The game is drawn.'
    : `${does(nameAt(state, state.winner), 'win')} the game.`;
}
