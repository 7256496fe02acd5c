import {
  cardSymbol,
  parseCard,
  SUIT_NAMES,
  SUIT_SYMBOLS,
  suitOf,
  type Card,
} from '../../engine/whist/card.ts';
import type { WhistTypes } from '../../engine/whist/game.ts';
import { lingerTime } from '../../engine/whist/pace.ts';
import {
  isFreshDeal,
  lastPlay,
  lastTrick,
  trickJustWon,
  type WhistState,
} from '../../engine/whist/rules.ts';
import { SEATS, type Seat } from '../../engine/whist/seat.ts';
import { legalCards } from '../../engine/whist/trick.ts';
import { counted, does, printable, whose } from '../../engine/words.ts';
import type { Narrator, Stage } from '../play.ts';

/** Tells a game of Whist line by line, and asks humans for their cards. */
export function whistNarrator({ terminal }: Stage<WhistTypes>): Narrator<WhistTypes> {
  const show = (...cards: readonly Card[]): string =>
    cards
      .map((card) => terminal.paint('HD'.includes(suitOf(card)) ? 'red' : 'bold', cardSymbol(card)))
      .join(' ');

  function tellDeal(state: WhistState): void {
    const { settings, deal, pastDeals, hands } = state;
    const heading = `Deal ${pastDeals.length + 1}: ${trumps(state)}`;
    terminal.say(
      `\n${terminal.paint('bold', heading)} ${does(nameAt(state, deal.leader), 'lead')}.`,
    );
    for (const seat of SEATS) {
      if (settings.showHands && settings.players[seat] !== 'human') {
        terminal.say(`  ${whose(nameAt(state, seat))} hand: ${show(...hands[seat])}`);
      }
    }
  }

  /** Where people share a screen, wipes the last hand and waits for the next person. */
  async function drawCurtain(state: WhistState): Promise<void> {
    const humans = state.settings.players.filter((type) => type === 'human');
    if (humans.length < 2 || !terminal.isInteractive) return;
    terminal.clear();
    await terminal.ask(`${whose(nameAt(state, state.toPlay))} turn. Press Enter to see the hand.`);
    terminal.say(`${trumps(state)} ${scoreLine(state)}`);
    const previous = lastTrick(state);
    if (previous) {
      const cards = show(...previous.plays.map(({ card }) => card));
      terminal.say(`The last trick, ${cards}, went to ${nameAt(state, previous.winner)}.`);
    }
    for (const { seat, card } of state.trick)
      terminal.say(`  ${nameAt(state, seat)}: ${show(card)}`);
  }

  return {
    lingerTime,
    tell(state) {
      const play = lastPlay(state);
      const trick = trickJustWon(state);
      const { seed, winningScore } = state.settings;
      terminal.say(
        play
          ? `  ${does(nameAt(state, play.seat), 'play')} ${show(play.card)}`
          : `Whist to ${counted(winningScore, 'point')}, seed ${printable(seed)}`,
      );
      if (trick)
        terminal.say(`${does(nameAt(state, trick.winner), 'win')} the trick. ${scoreLine(state)}`);
      if (state.winner !== null) terminal.say(`\n${terminal.paint('bold', outcome(state))}`);
      if (isFreshDeal(state)) tellDeal(state);
    },
    async prompt(state) {
      await drawCurtain(state);
      const hand = state.hands[state.toPlay];
      const legal = legalCards(hand, state.trick);
      terminal.say(`  ${whose(nameAt(state, state.toPlay))} hand: ${show(...hand)}`);
      if (legal.length < hand.length) terminal.say(`  To follow suit: ${show(...legal)}`);
      return `  Trump ${SUIT_SYMBOLS[state.deal.trump]}. Type a card, such as ${legal[0] ?? ''}, or quit: `;
    },
    interpret: (line) => parseCard(line) ?? line,
  };
}

/** A seat's name, safe to print. */
export function nameAt(state: WhistState, seat: Seat): string {
  return printable(state.settings.names[seat]);
}

/** "You: 3 · Smart: 5 · …". */
export function scoreLine(state: WhistState): string {
  return SEATS.map((seat) => `${nameAt(state, seat)}: ${state.scores[seat]}`).join(' · ');
}

/** Who won, if anyone has. */
export function outcome(state: WhistState): string {
  return state.winner === null
    ? 'The game is unfinished.'
    : `${does(nameAt(state, state.winner), 'win')} the game.`;
}

function trumps({ deal }: WhistState): string {
  return `${SUIT_SYMBOLS[deal.trump]} ${SUIT_NAMES[deal.trump]} are trumps.`;
}
