import { mustBe } from '../../engine/files/keys.ts';
import { InputError } from '../../engine/files/problem.ts';
import { wholeNumber } from '../../engine/files/values.ts';
import { cardSymbol, isCard, sorted, SUIT_NAMES } from '../../engine/tricks/card.ts';
import { FOUR_SEATS } from '../../engine/tricks/fourSeats.ts';
import type { TrickTypes } from '../../engine/tricks/game.ts';
import { moveSymbol, type TrickMove } from '../../engine/tricks/moveText.ts';
import { costOf, type TrickDecision } from '../../engine/tricks/review.ts';
import { nextSeat, type Seat } from '../../engine/tricks/seat.ts';
import { dealName, dealsSoFar, type TrickState } from '../../engine/tricks/state.ts';
import { orCompassPoint } from '../../engine/tricks/values.ts';
import { counted, does, printableLines, quoted } from '../../engine/words.ts';
import { openRecord } from '../files.ts';
import { reviewInTerminal, type ReviewWords } from '../review.ts';
import { noteLines } from '../terminal.ts';
import { TRICK_GAMES, wordingOf } from './games.ts';
import { describeHands, describeTrick, nameAt, type Wording } from './wording.ts';

/** Works a record's tricks and scores out from its plays, and prints them. */
export async function replayInTerminal(file: string, isJson: boolean): Promise<void> {
  const { game, state, stopped, notes } = await openRecord(TRICK_GAMES, file);
  const wording = wordingOf(game);
  // A record that ends with its deal has no use for the next one, which the rules have dealt.
  const deals = dealsSoFar(state).slice(0, state.recordedDeals.length);
  if (isJson) {
    const winners = deals.map(({ tricks }) => ({
      trickWinners: tricks.map((trick) => trick.winner),
    }));
    const totals = { scores: state.scores, ...wording.totals?.(state) };
    console.log(JSON.stringify({ ...totals, winner: state.winner, deals: winners, notes }));
    return;
  }
  let move = 0;
  /** Prints a line of some moves, and then any notes on them. */
  function tellMoves(line: string, moves: readonly TrickMove[]): void {
    console.log(line);
    for (const each of moves)
      for (const note of noteLines(`Note on ${moveSymbol(each)}`, notes?.[move++]))
        console.log(note);
  }
  for (const [index, deal] of deals.entries()) {
    const { trump, leader, hands, bids = [], tricks } = deal;
    const heading = `${dealName(state, index)}: ${trump ? `${SUIT_NAMES[trump]} are trumps` : 'no trumps'}.`;
    console.log([heading, wording.dealing?.(state, deal) ?? []].flat().join(' '));
    console.log(describeHands(state, deal, cardSymbol));
    for (const [place, bid] of bids.entries()) {
      const name = nameAt(state, nextSeat(leader, hands.length, place));
      tellMoves(`  ${does(name, 'bid')} ${bid}.`, [bid]);
    }
    const isCutShort = index === state.pastDeals.length && state.trick.length > 0;
    const shown = isCutShort ? [...tricks, { plays: state.trick }] : tricks;
    for (const [number, trick] of shown.entries()) {
      const after = wording.afterTrick?.(state, deal, number, () => true) ?? [];
      const line = [
        `${String(number + 1).padStart(4)}.`,
        describeTrick(state, trick, cardSymbol),
        after,
      ];
      tellMoves(
        line.flat().join(' '),
        trick.plays.map(({ card }) => card),
      );
    }
    const scoring = wording.scoring?.(state, index);
    if (scoring !== undefined) console.log(scoring);
  }
  if (wording.scoring?.(state, deals.length - 1) === undefined)
    console.log(wording.position?.(state) ?? wording.standing(state));
  console.log(
    stopped
      ? `The game stopped: ${printableLines(stopped.reason)}`
      : (wording.outcome(state) ?? 'The game is unfinished.'),
  );
}

/** Reviews one seat of a record of any trick game. */
export async function reviewTricks(file: string, typed: string, isJson: boolean): Promise<void> {
  const { game, state } = await openRecord(TRICK_GAMES, file);
  const wording = wordingOf(game);
  const seat = seatIn(typed, state.hands.length);
  const words: ReviewWords<TrickTypes, TrickDecision> = {
    who: `${nameAt(state, seat)} (seat ${seat})`,
    moves(decisions) {
      const bids = decisions.filter(({ played }) => !isCard(played)).length;
      return `${bids > 0 ? `${counted(bids, 'bid')} made, ` : ''}${counted(decisions.length - bids, 'card')} played`;
    },
    mistake: (each) =>
      `${placeOf(state, each)} cost ${costOf(each, wording.unit)}. ${moveSymbol(each.best)} was better.`,
    position: (before) => positionOf(before, wording),
    breach: (each) => (each.offRule ? `${placeOf(state, each)} failed to follow suit.` : undefined),
  };
  await reviewInTerminal({ game, state }, seat, words, isJson);
}

function seatIn(typed: string, seatCount: number): Seat {
  const number = wholeNumber(0, seatCount - 1);
  const kind = seatCount === FOUR_SEATS.length ? orCompassPoint(number) : number;
  const seat = kind.parse(typed);
  if (seat !== undefined) return seat as Seat;
  throw new InputError(`--seat: It cannot be ${quoted(typed)}. ${mustBe(kind, undefined)}`);
}

function placeOf(state: TrickState, { deal, trick, played }: TrickDecision): string {
  return `${dealName(state, deal)}${isCard(played) ? `, trick ${trick + 1}` : ''}: ${moveSymbol(played)}`;
}

function positionOf(state: TrickState, wording: Wording): string[] {
  const { deal, trick: plays, hands, toPlay } = state;
  const trick = plays.length > 0 ? describeTrick(state, { plays }, cardSymbol) : 'yours to lead.';
  return [
    ...(wording.position?.(state) ?? `Score: ${wording.standing(state)}`).split('\n'),
    `Trumps: ${deal.trump ? SUIT_NAMES[deal.trump] : 'none'}`,
    ...(wording.game.legalMoves(state).every(isCard) ? [`Trick: ${trick}`] : []),
    `Hand: ${sorted(hands[toPlay]).map(cardSymbol).join(' ')}`,
  ];
}
