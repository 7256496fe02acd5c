import './card.css';
import type { ComponentChildren, VNode } from 'preact';
import { useMemo } from 'preact/hooks';
import { EDGES, valueText, type TriosCard } from '../../engine/trios/card.ts';
import type { Colour } from '../../engine/trios/seat.ts';

/** How many small letters fit across a card in one line. Any other character counts as two. */
const LINE_LENGTH = 14;

/** A card in its owner's colour and shape: Red's corners are cut, Blue's are round. */
export function Card({ card, owner }: { card: TriosCard; owner: Colour }): VNode {
  const { pattern, tint, emblem } = useMemo(() => faceOf(card.name), [card.name]);
  return (
    <span
      class="tile"
      title={card.name}
      data-owner={owner}
      data-pattern={pattern}
      data-short-name={card.name.replace(/\P{Ll}/gu, '..').length <= LINE_LENGTH}
      aria-hidden="true"
    >
      <svg viewBox="-11 -11 22 22">
        <path d={emblem} fill={tint} />
      </svg>
      <small>{wrappable(card.name)}</small>
      {EDGES.map((side) => (
        <b data-side={side} data-value={valueText(card[side])} />
      ))}
      <span class="owner-mark" data-owner={owner} />
    </span>
  );
}

/** A name, such as "IronHeron", that can break between its words although it has no blanks. */
export function wrappable(name: string): ComponentChildren {
  return name.split(/(?<=[\p{Ll}_])(?=\p{Lu})/u).map((word) => [word, <wbr />]);
}

const PATTERNS = ['stripes', 'rays', 'rings', 'checks', 'bars'];
/** None is red or blue, which tell the owner. */
const TINTS = ['#fff', '#ffd23f', '#8cf0b0', '#ffb070', '#d4f55c'];
/** An arm of an emblem, as a path. Each point is a distance from the middle, and a share of the turn to the next arm. */
const ARMS = [
  'L10,0 L4,0.5', // A star.
  'L2,-0.5 C14,-0.4 14,0.4 2,0.5', // A flower.
  'L3,0 Q10,0 10,0.9 Q6,0.6 3,1', // A whirl.
  'L10,-0.2 L10,0.2 L5.5,0.25 L5.5,0.75', // A cog.
  'L1,-0.5 L10,-0.25 L10,0.25', // A cross.
  'L1.5,-0.5 L6.5,-0.12 L6,-0.35 L10.5,0 L6,0.35 L6.5,0.12', // Arrows.
];

/** What tells a card from the others. It comes from the name alone, so any deck has faces. */
function faceOf(name: string): Record<'pattern' | 'tint' | 'emblem', string> {
  let hash = Array.from(name).reduce(
    (sum, letter) => ((sum + letter.charCodeAt(0)) * 7919) % 999_983,
    1,
  );
  const pick = <Item,>(items: readonly Item[]): Item => {
    const item = items[hash % items.length] as Item;
    hash = Math.floor(hash / items.length);
    return item;
  };
  const arm = pick(ARMS);
  const count = pick([3, 4, 5, 6, 8]);
  const arms = Array.from({ length: count }, (_, index) =>
    arm.replace(/([\d.]+),(\S+)/g, (_, distance: string, turn: string) => {
      const angle = (2 * Math.PI * (index + Number(turn))) / count;
      return [Math.sin(angle), -Math.cos(angle)]
        .map((share) => (share * Number(distance)).toFixed(1))
        .join();
    }),
  );
  const emblem = arms.join('').replace('L', 'M');
  return { pattern: pick(PATTERNS), tint: pick(TINTS), emblem };
}
