import { humanSeats } from '../../engine/play/game.ts';
import { sideOf } from '../../engine/play/rules.ts';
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
import type { Seat } from '../../engine/tricks/seat.ts';
import { defaultName } from '../../engine/tricks/settings.ts';
import {
  afterLastMove,
  dealName,
  dealsSoFar,
  lastTrick,
  type TrickState,
} from '../../engine/tricks/state.ts';
import { capitalised, does, printable, quoted, whose } from '../../engine/words.ts';
import type { Narrator, TerminalGame, Usage } from '../narrator.ts';
import { wordingOf } from './games.ts';
import { describeHands, describeTrick, nameAt, type Told } from './wording.ts';

const CARD: Usage = ['CARD', 'plays a card, such as QS, 10h or Q♠'];
const BID: Usage = ['NUMBER', 'bids that many tricks'];
const WHY: Usage = [
  'why [CARD]',
  'tells what the cards played so far, or one of them, say by convention',
];

/** Tells a trick game line by line, and asks humans for their moves. */
export function trickNarrator({
  terminal,
  game,
  start,
}: TerminalGame<TrickTypes>): Narrator<TrickTypes> {
  const wording = wordingOf(game);
  const show = (...cards: readonly Card[]): string =>
    cards
      .map((card) => terminal.paint('HD'.includes(suitOf(card)) ? 'red' : 'bold', cardSymbol(card)))
      .join(' ');

  const humans = humanSeats(game, start);
  const viewer = humans.length === 1 ? humans[0] : undefined;
  /** Whether a seat's cards may be on the screen when it is not its turn. */
  const isSeen = (seat: Seat): boolean =>
    humans.includes(seat) ? seat === viewer : start.settings.showHands;
  const isBidding = (state: TrickState): boolean => !game.legalMoves(state).every(isCard);

  /** The only person at the table calls a partner "Partner", unless it was given a name. */
  function told(state: TrickState): Told {
    if (viewer === undefined) return state;
    const { settings } = state;
    const isPartner = (seat: Seat): boolean =>
      seat !== viewer && sideOf(game, viewer).includes(seat);
    const names = settings.names.map((name, seat) =>
      isPartner(seat) && name === defaultName(settings.players, seat) ? 'Partner' : name,
    );
    return { ...state, viewer, settings: { ...settings, names } };
  }

  function tellStep(state: TrickState): void {
    const { bid, play, trick, startsDeal } = state.step;
    const { deal, pastDeals } = afterLastMove(state);
    const say = (text: string | undefined, before = ''): void => {
      if (text !== undefined) terminal.say(before + text);
    };
    if (play) say(`  ${does(nameAt(state, play.seat), 'play')} ${show(play.card)}`);
    else if (bid) say(`  ${does(nameAt(state, bid.seat), 'bid')} ${bid.bid}`);
    else say(`${wording.heading(state)}, seed ${printable(state.settings.seed)}`);
    if (bid && !isBidding(state)) say(wording.standing(state));
    if (trick) {
      say(`${does(nameAt(state, trick.winner), 'win')} the trick. ${wording.standing(state)}`);
      say(wording.afterTrick?.(state, deal, deal.tricks.length - 1, isSeen));
    }
    const outcome = wording.outcome(state);
    if (trick && (startsDeal || outcome !== undefined)) {
      say(describeHands(state, deal, show), '\nThe hands as dealt:\n');
      say(wording.scoring?.(state, pastDeals.length), '\n');
    }
    say(outcome && terminal.paint('bold', outcome), '\n');
    if (startsDeal) tellDeal(state);
  }

  function tellDeal(state: TrickState): void {
    const { deal, hands } = state;
    const heading = `${dealName(state)}: ${trumps(state)}`;
    const lead = `${does(nameAt(state, deal.leader), isBidding(state) ? 'bid' : 'lead')}${isBidding(state) ? ' first' : ''}.`;
    terminal.say(
      `\n${[terminal.paint('bold', heading), wording.dealing?.(state, deal) ?? [], lead].flat().join(' ')}`,
    );
    for (const seat of game.seats(state)) {
      if (isSeen(seat) && seat !== viewer) {
        terminal.say(`  ${whose(nameAt(state, seat))} hand: ${show(...hands[seat])}`);
      }
    }
  }

  /** Where people share a screen, wipes the last hand and waits for the next person. */
  async function drawCurtain(state: TrickState): Promise<void> {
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
    usage: [CARD, ...(start.deal.bids ? [BID] : []), ...(wording.meanings ? [WHY] : [])],
    lingerTime,
    tell: (state) => tellStep(told(state)),
    tellPosition: (state) => tellPosition(told(state)),
    tellLast: (state) => tellLast(told(state)),
    tellAdvice(advice) {
      const { best, values, reason } = advice as TrickHint;
      const each = movesIn(values).map(
        (move) => `${moveSymbol(move)}${isCard(move) ? '' : ':'} ${values[move]?.toFixed(1) ?? ''}`,
      );
      terminal.say(
        `Hint: ${isCard(best) ? show(best) : moveSymbol(best)}.${reason ? ` ${printable(reason)}` : ''}`,
      );
      terminal.say(
        wording.unit
          ? `${capitalised(wording.unit)} to expect from the deal:`
          : 'Tricks to expect in the rest of the deal:',
      );
      terminal.sayInColumns(each);
    },
    forcedMove(state) {
      const hand = state.hands[state.toPlay];
      // A program that pipes its moves in sends the last card too.
      return terminal.isInteractive && hand.length === 1 && !isBidding(state) ? hand[0] : undefined;
    },
    async prompt(state) {
      await drawCurtain(state);
      const hand = state.hands[state.toPlay];
      const legal = game.legalMoves(state);
      const cards = legal.filter(isCard);
      for (const line of wording.beforeTurn?.(state) ?? []) terminal.say(`  ${line}`);
      terminal.say(`  ${whose(nameAt(state, state.toPlay))} hand: ${show(...hand)}`);
      if (cards.length > 0 && cards.length < hand.length)
        terminal.say(`  To follow suit: ${show(...cards)}`);
      const { trump } = state.deal;
      const wanted = cards[0] ? `a card, such as ${cards[0]}` : `a bid (${legal.join(' ')})`;
      return `  ${trump ? `Trump ${SUIT_SYMBOLS[trump]}` : 'No trumps'}. Type ${wanted}, or help: `;
    },
    interpret(line, state) {
      const bid = isBidding(state) && /^(?:bid\s*)?(\d+)$/i.exec(line);
      if (bid) return Number(bid[1]);
      const asked = wording.meanings && /^why\b\s*(.*?)\s*\??$/i.exec(line);
      if (asked) tellWhy(told(state), asked[1] ?? '');
      return asked ? undefined : (parseCard(line) ?? line);
    },
  };
}

function trumps({ deal }: TrickState): string {
  return deal.trump
    ? `${SUIT_SYMBOLS[deal.trump]} ${SUIT_NAMES[deal.trump]} are trumps.`
    : 'No trumps.';
}
