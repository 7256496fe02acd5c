import { cardSymbol, SUIT_NAMES } from '../../engine/whist/card.ts';
import { whist } from '../../engine/whist/game.ts';
import { dealsSoFar } from '../../engine/whist/rules.ts';
import { printableLines } from '../../engine/words.ts';
import { openRecord } from '../files.ts';
import { nameAt, outcome, scoreLine } from './narrator.ts';

/** Works a record's tricks and scores out from its plays, and prints them. */
export async function replayWhist(file: string, isJson: boolean): Promise<void> {
  const { state, stopped } = await openRecord(whist, file);
  // A record that ends with its deal has no use for the next one, which the rules have dealt.
  const deals = dealsSoFar(state).slice(0, state.recordedDeals.length);
  if (isJson) {
    const winners = deals.map(({ tricks }) => ({
      trickWinners: tricks.map((trick) => trick.winner),
    }));
    console.log(JSON.stringify({ scores: state.scores, winner: state.winner, deals: winners }));
    return;
  }
  for (const [index, { trump, tricks }] of deals.entries()) {
    console.log(`Deal ${index + 1}: ${SUIT_NAMES[trump]} are trumps.`);
    for (const { plays, winner } of tricks) {
      const cards = plays.map(({ card }) => cardSymbol(card).padStart(3)).join(' ');
      console.log(`  ${cards}  won by ${nameAt(state, winner)}`);
    }
  }
  console.log(scoreLine(state));
  console.log(stopped ? `The game stopped: ${printableLines(stopped.reason)}` : outcome(state));
}
