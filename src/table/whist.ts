import { cardSymbol, SUITS } from '../engine/whist/card.ts';
import { whist, type WhistTypes } from '../engine/whist/game.ts';
import { knowledgeOf } from '../engine/whist/hints.ts';
import { lingerTime } from '../engine/whist/pace.ts';
import { costOf, isOffRule } from '../engine/whist/review.ts';
import {
  isFreshDeal,
  lastPlay,
  lastTrick,
  trickJustWon,
  type WhistState,
} from '../engine/whist/rules.ts';
import { bySeat, SEATS, type Seat } from '../engine/whist/seat.ts';
import { legalCards, type Play } from '../engine/whist/trick.ts';
import { does } from '../engine/words.ts';
import type { WhistBoard, WhistNotebook } from '../protocol/whist.ts';
import type { Presenter, Scene } from './presenter.ts';

/** Whist at a table. */
export const whistPresenter: Presenter<WhistTypes> = {
  game: whist,
  hasPagePerHuman: false,
  trickSize: SEATS.length,
  lingerTime,
  // Nobody can lead from a hand that the table has yet to show.
  mayCutLingerShort: (state) => !isFreshDeal(state),
  board,
  aid: { assistance: 'notebook', startsOn: () => false, show: notebook },
  advise: (worker, state) => worker.run('hintWhist', state),
  describeStep(before, after) {
    const { seat, card } = lastPlay(after) as Play;
    const { names } = after.settings;
    const breach = isOffRule(before, card) ? ', failing to follow suit' : '';
    const trick = trickJustWon(after);
    return `${does(names[seat], 'play')} ${cardSymbol(card)}${breach}.${trick ? ` ${does(names[trick.winner], 'win')} the trick.` : ''}`;
  },
  describeBreach(before, after) {
    const { seat, card } = lastPlay(after) as Play;
    if (!isOffRule(before, card)) return undefined;
    return `${placeOf(before.pastDeals.length, before.deal.tricks.length)}: ${cardSymbol(card)} by ${after.settings.names[seat]}`;
  },
  review: (worker, state, seat, tell) =>
    worker.run('reviewWhist', { state, seat }, (decision) =>
      tell({
        move: decision.move,
        place: placeOf(decision.deal, decision.trick),
        played: cardSymbol(decision.played),
        best: cardSymbol(decision.best),
        loss: decision.loss,
        chanceLoss: decision.chanceLoss,
        cost: costOf(decision),
        isMistake: decision.mistake,
      }),
    ),
};

function placeOf(deal: number, trick: number): string {
  return `Deal ${deal + 1}, trick ${trick + 1}`;
}

function notebook(state: WhistState, viewer: Seat): WhistNotebook {
  const knowledge = knowledgeOf(state, viewer);
  return {
    game: 'whist',
    stillOut: SUITS.flatMap((suit) => knowledge.stillOut(suit)),
    voids: bySeat((seat) => SUITS.filter((suit) => knowledge.isVoid(seat, suit))),
    breaksRules: bySeat((seat) => knowledge.breaksRules(seat)),
  };
}

function board(scene: Scene<WhistTypes>): WhistBoard {
  const { state, viewer, isLingering } = scene;
  const { settings, pastDeals } = state;
  // The rules deal again the moment the hands run out. The table first shows the last trick.
  const endingDeal = isLingering && isFreshDeal(state) ? pastDeals.at(-1) : undefined;
  const deal = endingDeal ?? state.deal;
  const wonTrick = isLingering || state.winner !== null ? lastTrick(state) : undefined;

  return {
    game: 'whist',
    seats: bySeat((seat) => {
      const hand = endingDeal ? [] : state.hands[seat];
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
    winningScore: settings.winningScore,
    dealNumber: pastDeals.length + (endingDeal ? 0 : 1),
    trump: deal.trump,
    trick: wonTrick?.plays ?? state.trick,
    trickWinner: wonTrick?.winner ?? null,
    previousTrick: lastTrick(state) ?? null,
    tricks: deal.tricks,
    sheet: [...pastDeals, ...(endingDeal ? [] : [deal])].map(({ trump, tricks }) => ({
      trump,
      taken: bySeat((seat) => tricks.filter(({ winner }) => winner === seat).length),
    })),
    toPlay: isLingering || scene.isOver ? null : state.toPlay,
    viewer,
    legal: scene.mayMove ? legalCards(state.hands[state.toPlay], state.trick) : [],
    curtainFor: scene.curtainFor,
    winner: state.winner,
  };
}
