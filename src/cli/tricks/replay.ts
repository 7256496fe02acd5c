import { cardSymbol, SUIT_NAMES } from '../../engine/tricks/card.ts';
import { dealsSoFar } from '../../engine/tricks/state.ts';
import { printableLines } from '../../engine/words.ts';
import { openRecord } from '../files.ts';
import { TRICK_GAMES, tellingOf } from './games.ts';
import { nameAt } from './telling.ts';

/** Works a record's tricks and scores out from its plays, and prints them. */
export async function replayInTerminal(file: string, isJson: boolean): Promise<void> {
  const { game, state, stopped } = await openRecord(TRICK_GAMES, file);
  const telling = tellingOf(game);
  // A record that ends with its deal has no use for the next one, which the rules have dealt.
  const deals = dealsSoFar(state).slice(0, state.recordedDeals.length);
  if (isJson) {
    const winners = deals.map(({ tricks }) => ({
      trickWinners: tricks.map((trick) => trick.winner),
    }));
    console.log(
      JSON.stringify({
        scores: state.scores,
        ...telling.totals?.(state),
        winner: state.winner,
        deals: winners,
      }),
    );
    return;
  }
  for (const [index, { trump, tricks }] of deals.entries()) {
    console.log(`Deal ${index + 1}: ${trump ? `${SUIT_NAMES[trump]} are trumps` : 'no trumps'}.`);
    for (const { plays, winner } of tricks) {
      const cards = plays.map(({ card }) => cardSymbol(card).padStart(3)).join(' ');
      console.log(`  ${cards}  won by ${nameAt(state, winner)}`);
    }
    const scoring = telling.scoring?.(state, index);
    if (scoring !== undefined) console.log(scoring);
  }
  if (telling.scoring?.(state, deals.length - 1) === undefined)
    console.log(telling.standing(state));
  console.log(
    stopped
      ? `The game stopped: ${printableLines(stopped.reason)}`
      : (telling.outcome(state) ?? 'The game is unfinished.'),
  );
}
