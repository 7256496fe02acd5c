import './plate.css';
import type { ComponentChildren, VNode } from 'preact';

interface PlateProps {
  readonly name: string;
  readonly type: string;
  readonly score: number;
  readonly isToPlay: boolean;
  readonly hasJustWon?: boolean;
  /** A mark to go before the name. */
  readonly children?: ComponentChildren;
}

/** A player's name, type and score. */
export function Plate({ name, type, score, isToPlay, hasJustWon, children }: PlateProps): VNode {
  return (
    <div class="plate" aria-current={isToPlay} data-won={hasJustWon}>
      <b class="name" title={name}>
        {children} {name}
      </b>
      <small class="type" title={type}>
        {type}
      </small>
      <b class="score" title="Score">
        {score}
      </b>
    </div>
  );
}
