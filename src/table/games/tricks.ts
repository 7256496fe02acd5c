import { cardSymbol, SUITS, type Card } from '../../engine/tricks/card.ts';
import { lingerTime, type TrickTypes } from '../../engine/tricks/game.ts';
import { ownReasons, type Adviser, type CardRemarks } from '../../engine/tricks/hints.ts';
import { TrickKnowledge } from '../../engine/tricks/knowledge.ts';
import { moveSymbol } from '../../engine/tricks/moveText.ts';
import { isOffRule, type TrickDecision } from '../../engine/tricks/review.ts';
import { playableCards, tricksWon } from '../../engine/tricks/rules.ts';
import type { Seat } from '../../engine/tricks/seat.ts';
import {
  afterLastMove,
  dealName,
  dealsSoFar,
  lastTrick,
  type TrickState,
} from '../../engine/tricks/state.ts';
import type { Play } from '../../engine/tricks/trick.ts';
import { counted, does } from '../../engine/words.ts';
import type { Notes, TrickBoard, TrickPageTypes } from '../../protocol/games/tricks.ts';
import type { Presenter, Scene, SeatHelp } from '../presenter.ts';

/** What is the same at the table of every trick game. */
export const TRICK_PRESENTER = {
  trickSize: ({ hands }) => hands.length,
  lingerTime,
  // Nobody can lead from a hand that the table has yet to show.
  mayCutLingerShort: ({ step }) => !step.startsDeal,
  switchedHelp: { assistance: 'notebook', startsOn: () => false, forSeat: notebookFor },
  nameMove: moveSymbol,
  describeStep(before, after) {
    const { play, trick } = after.step;
    const { seat, card } = play as Play;
    const { names } = after.settings;
    const breach = isOffRule(before, card) ? ', failing to follow suit' : '';
    return `${does(names[seat], 'play')} ${cardSymbol(card)}${breach}.${trick ? ` ${does(names[trick.winner], 'win')} the trick.` : ''}`;
  },
  describeBreach(before, after) {
    return isOffRule(before, (after.step.play as Play).card)
      ? placeOfCard(before, after)
      : undefined;
  },
  describeSwing: (before, after, loss) =>
    `${placeOfCard(before, after)} gave up ${counted(loss, 'trick')}`,
  locate: ({ deal, trick }, state) => locate(state, deal, trick),
  values: {
    heading: 'Tricks',
    format: (tricks) => tricks.toFixed(2),
    cost: (loss) => (loss < 0.005 ? null : `${loss.toFixed(2)} tricks`),
  },
} satisfies Omit<Presenter<TrickTypes, TrickPageTypes, TrickDecision>, 'game' | 'board'>;

function locate(state: TrickState, deal: number, trick: number): string {
  return `${dealName(state, deal)}, trick ${trick + 1}`;
}

function placeOfCard(before: TrickState, after: TrickState): string {
  const { seat, card } = after.step.play as Play;
  return `${locate(before, before.pastDeals.length, before.deal.tricks.length)}: ${cardSymbol(card)} by ${after.settings.names[seat]}`;
}

function notebookFor(owner: Seat, { hands }: TrickState): SeatHelp<TrickTypes, Notes> {
  const knowledge = new TrickKnowledge(owner, hands.length);
  return {
    observe: (event) => knowledge.observe(event as Parameters<TrickKnowledge['observe']>[0]),
    show: () => ({
      stillOut: SUITS.flatMap((suit) => knowledge.stillOut(suit)),
      voids: knowledge.seats.map((seat) => SUITS.filter((suit) => knowledge.isVoid(seat, suit))),
      breaksRules: knowledge.seats.map((seat) => knowledge.breaksRules(seat)),
    }),
  };
}

/** While a deal's last trick is in view, the next deal is not. */
export function stateInView<T extends TrickTypes>({ state, isLingering }: Scene<T>): T['state'] {
  return isLingering ? afterLastMove(state) : state;
}

/** What the cards mean, and in a replay why they were chosen. */
function remarksOn<T extends TrickTypes>(scene: Scene<T>, adviser: Adviser<T>): CardRemarks | null {
  const state = stateInView(scene);
  const remarks = adviser.meanings?.(state) ?? null;
  if (!scene.isRecorded) return remarks;
  const deals = dealsSoFar(state).map(({ plays }) => plays);
  const first = deals.slice(0, -1).flat().length;
  const notes = (deals.at(-1) ?? []).flatMap((card, index): [string, string][] => {
    const note = scene.noteOn?.(first + index);
    return note === undefined ? [] : [[card, note]];
  });
  const reasons = [...Object.entries(ownReasons(adviser, state, scene.openSeats ?? [])), ...notes];
  const joined = reasons.map(([card, reason]): [string, string] => [
    card,
    `${remarks?.[card as Card] ?? ''} ${reason}`.trimStart(),
  ]);
  return { ...remarks, ...Object.fromEntries(joined) };
}

/** What a page may see of any trick game. */
export function trickBoard<T extends TrickTypes>(
  scene: Scene<T>,
  adviser: Adviser<T>,
): Omit<TrickBoard, 'game'> {
  const { viewer, mayMove, isLingering } = scene;
  const state = stateInView(scene);
  const { settings, pastDeals, deal, step } = state;
  const deals = [...pastDeals, deal];
  const wonTrick = isLingering || state.winner !== null ? step.trick : undefined;

  return {
    seats: state.hands.map((hand, seat) => {
      const type = settings.players[seat];
      const isOpen =
        scene.openSeats?.includes(seat) ??
        (seat === viewer || (settings.showHands && type !== 'human'));
      return {
        name: settings.names[seat],
        type,
        ignoresRules: type === 'random',
        score: state.scores[seat],
        cardCount: hand.length,
        cards: isOpen ? hand : null,
      };
    }),
    bottom: scene.seenFrom ?? 0,
    dealNumber: deals.length,
    dealName: dealName(state, deals.length - 1),
    trump: deal.trump,
    trick: wonTrick?.plays ?? state.trick,
    trickWinner: wonTrick?.winner ?? null,
    previousTrick: lastTrick(state) ?? null,
    tricks: deal.tricks,
    remarks: remarksOn(scene, adviser),
    sheet: deals.map(({ board, trump, tricks }, index) => ({
      number: board ?? index + 1,
      trump,
      taken: tricksWon(tricks, state.hands.length),
    })),
    toPlay: isLingering || scene.isOver ? null : state.toPlay,
    viewer,
    mayMove,
    legal: mayMove ? playableCards(state) : [],
    curtainFor: scene.curtainFor,
    winner: state.winner,
  };
}
