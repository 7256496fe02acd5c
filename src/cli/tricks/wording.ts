import type { Command } from 'commander';
import type { Game } from '../../engine/play/game.ts';
import { cardSymbol, sorted, type Card } from '../../engine/tricks/card.ts';
import type { TrickTypes } from '../../engine/tricks/game.ts';
import type { CardRemarks } from '../../engine/tricks/hints.ts';
import type { Seat } from '../../engine/tricks/seat.ts';
import type { TrickDeal, TrickState } from '../../engine/tricks/state.ts';
import type { Trick } from '../../engine/tricks/trick.ts';
import { does, printable } from '../../engine/words.ts';

/** A state as it is told to one person, whose seat is `viewer`, or else to anyone. */
export type Told<State = TrickState> = State & { readonly viewer?: Seat };

/** The words in which one trick game differs from another in the terminal. All but `meanings` are safe to print. */
export interface Wording<T extends TrickTypes = TrickTypes> {
  readonly game: Game<T>;
  /** What hints and reviews count, where that is not tricks. */
  readonly unit?: string;
  /** What is played, such as "Whist to 20 points". */
  heading(state: T['state']): string;
  /** How a deal was dealt, where there is more to it than its trumps. */
  dealing?(state: T['state'], deal: T['state']['deal']): string;
  /** How the players stand after a trick, or after the last bid. */
  standing(state: T['state']): string;
  /** How they stand to someone who has not followed the play, where that takes more. */
  position?(state: T['state']): string;
  /** What a person needs for a move besides their hand, as lines. */
  beforeTurn?(state: T['state']): string[];
  /** What followed a deal's trick, by its number from 0. It names hidden cards only of seats that are seen. */
  afterTrick?(
    state: T['state'],
    deal: T['state']['deal'],
    trick: number,
    isSeen: (seat: Seat) => boolean,
  ): string | undefined;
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

/** "Ann deals and turns up 7♥." */
export function describeDealing(
  state: TrickState,
  { dealer, turnUp }: { dealer: Seat; turnUp?: Card | null },
): string {
  const name = nameAt(state, dealer);
  return `${does(name, 'deal')}${turnUp ? ` and ${does(name, 'turn').replace(/.* /, '')} up ${cardSymbol(turnUp)}` : ''}.`;
}

/** The hands of a deal as they were dealt, a line for each. */
export function describeHands(
  state: TrickState,
  { hands }: TrickDeal,
  show: (card: Card) => string,
): string {
  return lineForEach(state, (seat) =>
    sorted(hands[seat])
      .map((card) => show(card))
      .join(' '),
  );
}

/** A line for each seat, with the names in a column. */
export function lineForEach(state: TrickState, textOf: (seat: Seat) => string): string {
  const names = state.hands.map((_, seat) => nameAt(state, seat));
  const width = Math.max(...names.map((name) => name.length));
  return names.map((name, seat) => `  ${name.padEnd(width)}  ${textOf(seat)}`).join('\n');
}

/** "Ann: 3 · Bob: 0". */
export function listBySeat(state: TrickState, valueOf: (seat: Seat) => string | number): string {
  return state.hands.map((_, seat) => `${nameAt(state, seat)}: ${valueOf(seat)}`).join(' · ');
}

/** The scores, where each seat plays for itself. */
export function scoresOf(state: TrickState): string {
  return listBySeat(state, (seat) => state.scores[seat]);
}

/** A game's deals as far as that of a number, from 0. */
export function dealsUpTo<State extends TrickState>(
  { pastDeals, deal }: State,
  dealNumber: number,
): State['deal'][] {
  return [...pastDeals, deal].slice(0, dealNumber + 1);
}

/** Who won such a game, once it is over. */
export function outcomeOf(state: TrickState): string | undefined {
  if (state.winner === null) return undefined;
  return state.winner === 'draw'
    ? 'The game is drawn.'
    : `${does(nameAt(state, state.winner), 'win')} the game.`;
}
