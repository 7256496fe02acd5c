import type { VNode } from 'preact';
import { cardName, cardSymbol, sorted, type Card } from '../../engine/tricks/card.ts';
import { counted } from '../../engine/words.ts';
import type { ShownHindsight } from '../../protocol/replay.ts';
import { send } from '../channel.ts';
import { HindsightPanel, type HindsightProps } from '../replay/HindsightPanel.tsx';

/** The exact tricks of each card that can be tried. */
export type SolvedCards = ReadonlyMap<Card, number>;

/** The values that a replay's solver has found, if any. */
export function cardValuesIn(hindsight?: ShownHindsight | null): SolvedCards {
  return new Map(hindsight?.values?.moves.map(({ move, value }) => [move as Card, value]));
}

const isBest = (values: SolvedCards, card: Card): boolean =>
  values.get(card) === Math.max(...values.values());

/** Double dummy: what each card makes from here, and where in the game a trick changed hands. */
export function TrickHindsight(props: HindsightProps): VNode {
  const { replay, hindsight } = props;
  const values = cardValuesIn(hindsight);
  const sides = hindsight.sideNames;
  const excuse =
    replay.seatNames.length > 2
      ? 'The players could not see the other hands, so these may have been their best tries.'
      : 'A player who remembered every card would have known the other hand.';
  const words = {
    introduction:
      'The tricks that each card makes for its side from here, if all see every hand and play perfectly. Choose one to try it.',
    triesName: 'Cards to try',
    chart: {
      heading: `${sides[0] ?? ''}: tricks in this deal with perfect play`,
      describe: (bySide: readonly number[]) =>
        sides.map((name, side) => `${name} ${bySide[side]}`).join(', '),
    },
    swingsHeading: 'Where a trick changed hands',
    verdict: hindsight.swings.length === 0 ? 'Nowhere.' : excuse,
  };
  const tries = sorted([...values.keys()]).map((card) => ({
    move: card,
    label: cardSymbol(card),
    value: String(values.get(card)),
    description: `the ${cardName(card).toLowerCase()}: ${counted(values.get(card) ?? 0, 'trick')}`,
    isBest: isBest(values, card),
  }));
  return <HindsightPanel {...props} {...words} tries={tries} />;
}

/** A card of an open hand with its exact tricks. The panel has the same as buttons, for the keyboard. */
export function SolvedCard({ card, values }: { card: Card; values: SolvedCards }): VNode {
  return (
    <span
      class="card solved"
      data-face={card}
      role="img"
      aria-label={`${cardName(card)}: ${counted(values.get(card) ?? 0, 'trick')}`}
      onClick={({ detail }) => detail === 1 && send({ type: 'tryMove', move: card })}
    >
      <b data-best={isBest(values, card)}>{values.get(card)}</b>
    </span>
  );
}
