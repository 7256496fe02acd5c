import {
  cardSymbol,
  isCard,
  parseCard,
  SUIT_NAMES,
  SUIT_SYMBOLS,
  suitOf,
  type Card,
} from '../../engine/tricks/card.ts';
import { lingerTime, type TrickTypes } from '../../engine/tricks/game.ts';
import type { TrickHint } from '../../engine/tricks/hints.ts';
import { movesIn, moveSymbol } from '../../engine/tricks/moveText.ts';
import { dealName, dealsSoFar, lastTrick, type TrickState } from '../../engine/tricks/state.ts';
import { legalCards } from '../../engine/tricks/trick.ts';
import { does, printable, quoted, whose } from '../../engine/words.ts';
import type { Narrator, TerminalGame, Usage } from '../narrator.ts';
import { wordingOf } from './games.ts';
import { describeTrick, nameAt } from './wording.ts';

const WHY: Usage = [
  'why [CARD]',
  'tells what the cards played so far, or one of them, say by convention',
];

/** Tells a trick game line by line, and asks humans for their cards. */
export function trickNarrator({ terminal, game }: TerminalGame<TrickTypes>): Narrator<TrickTypes> {
  const wording = wordingOf(game);
  const show = (...cards: readonly Card[]): string =>
    cards
      .map((card) => terminal.paint('HD'.includes(suitOf(card)) ? 'red' : 'bold', cardSymbol(card)))
      .join(' ');

  function tellDeal(state: TrickState): void {
    const { settings, deal, hands } = state;
    const heading = `${dealName(state)}: ${trumps(state)}`;
    const lead = `${does(nameAt(state, deal.leader), 'lead')}.`;
    terminal.say(
      `\n${[terminal.paint('bold', heading), wording.dealing?.(state) ?? [], lead].flat().join(' ')}`,
    );
    for (const seat of game.seats(state)) {
      if (settings.showHands && settings.players[seat] !== 'human') {
        terminal.say(`  ${whose(nameAt(state, seat))} hand: ${show(...hands[seat])}`);
      }
    }
  }

  /** Where people share a screen, wipes the last hand and waits for the next person. */
  async function drawCurtain(state: TrickState): Promise<void> {
    const humans = state.settings.players.filter((type) => type === 'human');
    if (humans.length < 2 || !terminal.isInteractive) return;
    terminal.clear();
    await terminal.ask(`${whose(nameAt(state, state.toPlay))} turn. Press Enter to see the hand.`);
    tellPosition(state);
  }

  function tellLast(state: TrickState): void {
    const trick = lastTrick(state);
    terminal.say(
      trick ? `Last trick: ${describeTrick(state, trick, show)}` : 'No trick has been played yet.',
    );
  }

  function tellPosition(state: TrickState): void {
    terminal.say(
      `${dealName(state)}: ${trumps(state)}\n${wording.position?.(state) ?? wording.standing(state)}`,
    );
    if (lastTrick(state)) tellLast(state);
    for (const { seat, card } of state.trick)
      terminal.say(`  ${does(nameAt(state, seat), 'play')} ${show(card)}`);
  }

  /** Tells what a played card says by convention, or with none named, all that have said anything. */
  function tellWhy(state: TrickState, typed: string): void {
    const meanings = wording.meanings?.(state) ?? {};
    const card = parseCard(typed);
    const all = [...new Set(Object.values(meanings))].map(printable).join('\n');
    if (typed === '') terminal.say(all || 'No card of this deal has said anything by convention.');
    else if (card && dealsSoFar(state).at(-1)?.plays.includes(card))
      terminal.say(printable(meanings[card] ?? `${cardSymbol(card)} says nothing by convention.`));
    else terminal.say(`${quoted(typed)} is not a card that has been played in this deal.`);
  }

  return {
    usage: [['CARD', 'plays a card, such as QS, 10h or Q♠'], ...(wording.meanings ? [WHY] : [])],
    lingerTime,
    tellPosition,
    tellLast,
    tellAdvice(advice) {
      const { best, values, reason } = advice as TrickHint;
      const each = movesIn(values).map(
        (move) => `${moveSymbol(move)} ${values[move]?.toFixed(1) ?? ''}`,
      );
      terminal.say(
        `Hint: ${isCard(best) ? show(best) : moveSymbol(best)}.${reason ? ` ${printable(reason)}` : ''}`,
      );
      terminal.say('Tricks to expect in the rest of the deal:');
      terminal.sayInColumns(each);
    },
    tell(state) {
      const { play, trick, startsDeal, beforeNewDeal } = state.step;
      const outcome = wording.outcome(state);
      terminal.say(
        play
          ? `  ${does(nameAt(state, play.seat), 'play')} ${show(play.card)}`
          : `${wording.heading(state)}, seed ${printable(state.settings.seed)}`,
      );
      if (trick)
        terminal.say(
          `${does(nameAt(state, trick.winner), 'win')} the trick. ${wording.standing(state)}`,
        );
      const scoring = trick && wording.scoring?.(state, (beforeNewDeal ?? state).pastDeals.length);
      if (scoring !== undefined) terminal.say(`\n${scoring}`);
      if (outcome !== undefined) terminal.say(`\n${terminal.paint('bold', outcome)}`);
      if (startsDeal) tellDeal(state);
    },
    async prompt(state) {
      await drawCurtain(state);
      const hand = state.hands[state.toPlay];
      const legal = legalCards(hand, state.trick);
      terminal.say(`  ${whose(nameAt(state, state.toPlay))} hand: ${show(...hand)}`);
      if (legal.length < hand.length) terminal.say(`  To follow suit: ${show(...legal)}`);
      const { trump } = state.deal;
      return `  ${trump ? `Trump ${SUIT_SYMBOLS[trump]}` : 'No trumps'}. Type a card, such as ${legal[0] ?? ''}, or help: `;
    },
    interpret(line, state) {
      const asked = wording.meanings && /^why\b\s*(.*?)\s*\??$/i.exec(line);
      if (asked) tellWhy(state, asked[1] ?? '');
      return asked ? undefined : (parseCard(line) ?? line);
    },
  };
}

function trumps({ deal }: TrickState): string {
  return deal.trump
    ? `${SUIT_SYMBOLS[deal.trump]} ${SUIT_NAMES[deal.trump]} are trumps.`
    : 'No trumps.';
}
