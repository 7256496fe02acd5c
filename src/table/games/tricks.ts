import { humanSeats, type Game } from '../../engine/play/game.ts';
import { isBot } from '../../engine/play/playerTypes.ts';
import { sideOf } from '../../engine/play/rules.ts';
import { cardSymbol, isCard, sorted, SUITS, type Card } from '../../engine/tricks/card.ts';
import { lingerTime, type TrickTypes } from '../../engine/tricks/game.ts';
import {
  ownReasons,
  type Adviser,
  type CardRemarks,
  type SeatMemory,
} from '../../engine/tricks/hints.ts';
import { moveSymbol } from '../../engine/tricks/moveText.ts';
import { isOffRule, type TrickDecision } from '../../engine/tricks/review.ts';
import { tricksWon } from '../../engine/tricks/rules.ts';
import type { Seat } from '../../engine/tricks/seat.ts';
import { defaultName } from '../../engine/tricks/settings.ts';
import {
  afterLastMove,
  dealName,
  dealsSoFar,
  lastTrick,
  type TrickState,
} from '../../engine/tricks/state.ts';
import type { Play } from '../../engine/tricks/trick.ts';
import { capitalised, counted, does } from '../../engine/words.ts';
import type { Notes, TrickBoard, TrickPageTypes } from '../../protocol/games/tricks.ts';
import type { Presenter, Scene, SeatHelp } from '../presenter.ts';

/** What is the same at the table of every trick game. Its adviser values moves in the `unit`. */
export function trickPresenter<T extends TrickTypes>(
  adviser: Adviser<T>,
  unit = 'tricks',
): Omit<Presenter<T, TrickPageTypes, TrickDecision>, 'board'> {
  return {
    game: adviser.game,
    withShortNames: (state) => withShortNames(adviser.game, state),
    trickSize: ({ hands }) => hands.length,
    lingerTime,
    // Nobody can lead from a hand that the table has yet to show.
    mayCutLingerShort: ({ step }) => !step.startsDeal,
    switchedHelp: {
      assistance: 'notebook',
      startsOn: () => false,
      forSeat: (seat, state) =>
        notebookOf(adviser.newMemory({ seat, rules: adviser.game.rules(state) })),
    },
    nameMove: moveSymbol,
    describeStep,
    describeBreach: (before, { step: { play } }) =>
      play && isOffRule(before, play.card) ? placeOfCard(before, play) : undefined,
    describeSwing: (before, after, loss) =>
      `${placeOfCard(before, after.step.play as Play)} gave up ${counted(loss, 'trick')}`,
    locate: ({ deal, trick, played }, state) =>
      isCard(played) ? locate(state, deal, trick) : `${dealName(state, deal)}, the bid`,
    values: {
      heading: capitalised(unit),
      format: (value) => value.toFixed(2),
      cost: (loss) => (loss < 0.005 ? null : `${loss.toFixed(2)} ${unit}`),
    },
  };
}

/** By the size of the table, clockwise from the bottom. The compass has too few short words for more. */
const PLACES: Readonly<Record<number, readonly string[]>> = {
  2: ['South', 'North'],
  3: ['South', 'West', 'East'],
  4: ['South', 'West', 'North', 'East'],
};
const GIVEN_NAMES = ['Ada', 'Ben', 'Cleo', 'Dan', 'Eva', 'Finn', 'Gus'];

/** A seat that nobody has named is called by its place, unless it is "You" or a bot, which has its file's name. */
function withShortNames(game: Game<TrickTypes>, state: TrickState): TrickState {
  const { players, names } = state.settings;
  const [human, otherHuman] = humanSeats(game, state);
  const ourSide: readonly Seat[] =
    human === undefined || otherHuman !== undefined ? [] : sideOf(game, human);
  const short = names.map((name, seat) => {
    if (name === 'You' || name !== defaultName(players, seat) || isBot(players[seat])) return name;
    const place = ourSide.includes(seat) ? 'Partner' : (PLACES[names.length] ?? GIVEN_NAMES)[seat];
    return place === undefined || names.includes(place) ? name : place;
  });
  return game.setup.reseat(state, players, short);
}

/** Whether the last move ended a deal, and another is to follow. */
export function isBetweenDeals({ step }: TrickState): boolean {
  return step.beforeNewDeal !== undefined;
}

function describeStep(before: TrickState, { step, settings: { names } }: TrickState): string {
  const { bid, play, trick } = step;
  if (bid) return `${does(names[bid.seat], 'bid')} ${bid.bid}.`;
  const { seat, card } = play as Play;
  const breach = isOffRule(before, card) ? ', failing to follow suit' : '';
  return `${does(names[seat], 'play')} ${cardSymbol(card)}${breach}.${trick ? ` ${does(names[trick.winner], 'win')} the trick.` : ''}`;
}

function locate(state: TrickState, deal: number, trick: number): string {
  return `${dealName(state, deal)}, trick ${trick + 1}`;
}

function placeOfCard(before: TrickState, { seat, card }: Play): string {
  return `${locate(before, before.pastDeals.length, before.deal.tricks.length)}: ${cardSymbol(card)} by ${before.settings.names[seat]}`;
}

function notebookOf<T extends TrickTypes>(memory: SeatMemory<T>): SeatHelp<T, Notes> {
  return {
    observe: (event) => memory.observe(event),
    show() {
      const shown = memory.shown.filter(({ seat }) => seat !== memory.seat);
      const hidden = SUITS.flatMap((suit) => memory.hidden(suit));
      return {
        stillOut: sorted([...hidden, ...shown.map(({ card }) => card)]),
        shown,
        voids: memory.seats.map((seat) => SUITS.filter((suit) => memory.isVoid(seat, suit))),
        breaksRules: memory.seats.map((seat) => memory.breaksRules(seat)),
      };
    },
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
  const plays = dealsSoFar(state).at(-1)?.plays ?? [];
  const first = adviser.game.moves(state).length - plays.length;
  const notes = plays.flatMap((card, index): [string, string][] => {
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
    dealer: deal.dealer ?? null,
    trump: deal.trump,
    turnUp: deal.turnUp ?? null,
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
    legal: mayMove ? adviser.game.legalMoves(state).filter(isCard) : [],
    curtainFor: scene.curtainFor,
    winner: state.winner,
  };
}
