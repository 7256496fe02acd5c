import { cardSymbol, sorted, SUIT_NAMES } from '../../engine/tricks/card.ts';
import { FOUR_SEATS } from '../../engine/tricks/fourSeats.ts';
import type { TrickTypes } from '../../engine/tricks/game.ts';
import { moveSymbol } from '../../engine/tricks/moveText.ts';
import { costOf, type TrickDecision } from '../../engine/tricks/review.ts';
import type { Seat } from '../../engine/tricks/seat.ts';
import { dealName, dealsSoFar, type TrickState } from '../../engine/tricks/state.ts';
import { printableLines } from '../../engine/words.ts';
import { openRecord } from '../files.ts';
import { reviewInTerminal, type ReviewWords } from '../review.ts';
import { noteLines } from '../terminal.ts';
import { TRICK_GAMES, wordingOf } from './games.ts';
import { describeTrick, nameAt, type Wording } from './wording.ts';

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
  const width = Math.max(...FOUR_SEATS.map((seat) => nameAt(state, seat).length));
  let move = 0;
  for (const [index, { trump, hands, tricks }] of deals.entries()) {
    console.log(
      `${dealName(state, index)}: ${trump ? `${SUIT_NAMES[trump]} are trumps` : 'no trumps'}.`,
    );
    for (const seat of FOUR_SEATS)
      console.log(
        `  ${nameAt(state, seat).padEnd(width)}  ${sorted(hands[seat]).map(cardSymbol).join(' ')}`,
      );
    const isCutShort = index === state.pastDeals.length && state.trick.length > 0;
    const shown = isCutShort ? [...tricks, { plays: state.trick }] : tricks;
    for (const [number, trick] of shown.entries()) {
      console.log(`${String(number + 1).padStart(4)}. ${describeTrick(state, trick, cardSymbol)}`);
      for (const { card } of trick.plays) {
        for (const line of noteLines(`Note on ${cardSymbol(card)}`, notes?.[move]))
          console.log(line);
        move++;
      }
    }
    const scoring = wording.scoring?.(state, index);
    if (scoring !== undefined) console.log(scoring);
  }
  if (wording.scoring?.(state, deals.length - 1) === undefined)
    console.log(wording.standing(state));
  console.log(
    stopped
      ? `The game stopped: ${printableLines(stopped.reason)}`
      : (wording.outcome(state) ?? 'The game is unfinished.'),
  );
}

/** Reviews one seat of a record of any trick game. */
export async function reviewTricks(file: string, seat: Seat, isJson: boolean): Promise<void> {
  const { game, state } = await openRecord(TRICK_GAMES, file);
  const words: ReviewWords<TrickTypes, TrickDecision> = {
    who: `${nameAt(state, seat)} (seat ${seat})`,
    mistake: (each) =>
      `${placeOf(state, each)} cost ${costOf(each)}. ${moveSymbol(each.best)} was better.`,
    position: (before) => positionOf(before, wordingOf(game)),
    breach: (each) => (each.offRule ? `${placeOf(state, each)} failed to follow suit.` : undefined),
  };
  await reviewInTerminal({ game, state }, seat, words, isJson);
}

function placeOf(state: TrickState, { deal, trick, played }: TrickDecision): string {
  return `${dealName(state, deal)}, trick ${trick + 1}: ${moveSymbol(played)}`;
}

function positionOf(state: TrickState, wording: Wording): string[] {
  const { deal, trick: plays, hands, toPlay } = state;
  return [
    ...(wording.position?.(state) ?? `Score: ${wording.standing(state)}`).split('\n'),
    `Trumps: ${deal.trump ? SUIT_NAMES[deal.trump] : 'none'}`,
    `Trick: ${plays.length > 0 ? describeTrick(state, { plays }, cardSymbol) : 'yours to lead.'}`,
    `Hand: ${sorted(hands[toPlay]).map(cardSymbol).join(' ')}`,
  ];
}
