import { inWords, type Explanation, type Sentences } from '../../play/reason.ts';
import { capitalised, spelt, speltCount } from '../../words.ts';
import type { Flip } from '../battle.ts';
import { valueText } from '../card.ts';
import { describeCell, longMove } from '../moveText.ts';
import { opponentOf, type Colour } from '../seat.ts';
import type { Merit, MoveReason, Opening, Step } from './find.ts';

export const HEADINGS: Record<MoveReason['kind'], string> = {
  comboAllowed: 'Allowing a big capture',
  missedFlips: 'Missing a capture',
  sideLeftOpen: 'Leaving a card open',
  lateLoss: 'Leaving a card open',
  noWayBack: 'Leaving no way to flip back',
  cardSpent: 'Spending a card too soon',
  missedFollowUp: 'Not preparing a capture',
};

/** Words a reason for the player who made the move. */
export function explainMove(reason: MoveReason | undefined, mover: Colour): Explanation {
  const other = capitalised(opponentOf(mover));
  const allowing = (opening: Opening): string =>
    'rule' in opening
      ? `This lets ${other} flip ${placed(opening)} by ${capitalised(opening.rule)}, from ${describeCell(opening.reply)}.`
      : `This leaves the ${valueText(opening.card[opening.side])} on the ${opening.side} side of ${placed(opening)} open to ${spelt(opening.attackers)} of ${other}'s cards.`;
  const sentences: Sentences<MoveReason> = {
    comboAllowed: ({ opening, reply }) =>
      `${allowing(opening)} ${longMove(reply.move)} then flips ${cards(reply)}${means(reply)}.`,
    missedFlips: ({ better, flipped }) =>
      `${longMove(better.move)} flips ${cards(better)}${means(better)}, and this flips ${flipped === 0 ? 'none' : `only ${spelt(flipped)}`}.`,
    sideLeftOpen: ({ opening }) => allowing(opening),
    noWayBack: ({ opening, better, answer }) =>
      `${allowing(opening)} After ${longMove(better)}, ${other} could flip too, but your ${longMove(answer)} would flip back.`,
    cardSpent: ({ better, later }) =>
      `${later.move.card} was worth keeping: after ${longMove(better)}, it could later flip ${cards(later)} from ${describeCell(later.move)}.`,
    missedFollowUp: ({ better, reply, answer }) =>
      `${longMove(better)} prepares a capture: if ${other} replies with ${longMove(reply)}, your ${longMove(answer.move)} flips ${cards(answer)}.`,
    lateLoss: ({ played, loss }) =>
      `${longMove(played)} is not safe for long: if both play well, ${other} later flips it with ${longMove(loss)}.`,
  };
  return inWords(reason, HEADINGS, sentences);
}

/** Words what speaks for a hint's move, if anything does. */
export function praiseMove(merits: readonly Merit[], mover: Colour): string | null {
  const other = capitalised(opponentOf(mover));
  const clauses = merits.map((merit) => {
    if (merit.kind === 'flips') return `flips ${cards(merit)}`;
    if (merit.kind === 'covers')
      return `covers a side of ${placed(merit)} that ${other} could attack`;
    if (merit.kind === 'closed') return 'has no open side';
    return `shows no side that a card in ${other}'s hand could take`;
  });
  return clauses.length === 0 ? null : `It ${clauses.join(', and ')}.`;
}

/** "Fox at row 1, column 2", since a name alone is hard to find on the board. */
const placed = ({ card, cell: [row, column] }: Pick<Flip, 'card' | 'cell'>): string =>
  longMove({ card: card.name, row, column });

const cards = ({ flips, flips: [first] }: Pick<Step, 'flips'>): string =>
  first && flips.length === 1 ? placed(first) : speltCount(flips.length, 'card');

/** ", using Same and Combo": the rules beyond a plain battle that a move uses. */
function means({ flips }: Step): string {
  const causes = new Set(flips.map(({ cause }) => cause).filter((cause) => cause !== 'battle'));
  return causes.size === 0 ? '' : `, using ${[...causes].map(capitalised).join(' and ')}`;
}
