import { VALUES, type Side, type TriosCard } from '../card.ts';
import { ruleSetOf, type Variant } from '../variants.ts';

/** Counts the values that would beat a card on some of its sides, whatever the opponent holds. */
export function weaknessUnder(
  rules: readonly Variant[],
): (card: TriosCard, sides: readonly Side[]) => number {
  const { beats } = ruleSetOf(rules);
  const byValue = new Map(
    VALUES.map((defence) => [defence, VALUES.filter((attack) => beats(attack, defence)).length]),
  );
  return (card, sides) => sides.reduce((total, side) => total + (byValue.get(card[side]) ?? 0), 0);
}
