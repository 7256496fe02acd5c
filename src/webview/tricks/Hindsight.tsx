import './hindsight.css';
import type { VNode } from 'preact';
import { cardName, cardSymbol, sorted, type Card } from '../../engine/tricks/card.ts';
import { counted } from '../../engine/words.ts';
import type { ReplayControls, ShownHindsight } from '../../protocol/replay.ts';
import { ScoreChart } from '../replay/ScoreChart.tsx';
import { send } from '../send.ts';

type Values = NonNullable<ShownHindsight['values']>;

const tryCard = (card: Card) => (): void => send({ type: 'tryMove', move: card });
const isBest = (values: Values, card: Card): boolean =>
  values[card] === Math.max(...(Object.values(values) as number[]));

/** Double dummy: what each card makes from here, and where in the game a trick changed hands. */
export function HindsightPanel({
  replay,
  hindsight,
}: {
  replay: ReplayControls;
  hindsight: ShownHindsight;
}): VNode {
  const { values, swings, isComplete, failure, triedMoves } = hindsight;
  const verdict =
    swings.length === 0
      ? 'Nowhere.'
      : 'The players could not see the other hands, so these may have been their best tries.';
  return (
    <section class="hindsight" aria-label="Hindsight">
      <h2>Hindsight</h2>
      <p>
        The tricks that each card makes for its side from here, if all four see every hand and play
        perfectly. Choose one to try it.
      </p>
      {failure !== undefined && <p role="alert">The solver failed: {failure}</p>}
      <div
        class="tries"
        role="group"
        aria-label="Cards to try"
        aria-busy={values === null}
        tabIndex={-1}
        data-home={triedMoves > 0 ? 4 : undefined}
      >
        {values === null && failure === undefined && 'Solving…'}
        {values &&
          sorted(Object.keys(values) as Card[]).map((card) => (
            <button
              key={card}
              class={isBest(values, card) ? 'action primary' : 'action'}
              onClick={tryCard(card)}
            >
              <span aria-hidden="true">
                {cardSymbol(card)} <b>{values[card]}</b>
              </span>
              <span class="unseen">
                Try the {cardName(card).toLowerCase()}: {counted(values[card] ?? 0, 'trick')}
              </span>
            </button>
          ))}
      </div>
      {triedMoves > 0 && (
        <button class="action" onClick={() => send({ type: 'goTo', move: replay.move })}>
          Back to the game
        </button>
      )}
      <h3>Where a trick changed hands</h3>
      {!replay.review && <ScoreChart replay={replay} scores={hindsight.scores} />}
      <ul>
        {swings.map(({ move, text }) => (
          <li key={move}>
            <button class="link" onClick={() => send({ type: 'goTo', move, isCleared: true })}>
              {text}
            </button>
          </li>
        ))}
      </ul>
      <p role="status">{isComplete ? verdict : 'Solving the whole game…'}</p>
    </section>
  );
}

/** A card of an open hand with its exact tricks. The panel has the same as buttons, for the keyboard. */
export function SolvedCard({ card, values }: { card: Card; values: Values }): VNode {
  return (
    <span
      class="card solved"
      data-face={card}
      role="img"
      aria-label={`${cardName(card)}: ${counted(values[card] ?? 0, 'trick')}`}
      onClick={({ detail }) => detail === 1 && tryCard(card)()}
    >
      <b data-best={isBest(values, card)}>{values[card]}</b>
    </span>
  );
}
