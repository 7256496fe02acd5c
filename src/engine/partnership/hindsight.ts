import { humanSeats } from '../play/game.ts';
import type { DealComparison, Hindsight } from '../play/hindsight.ts';
import { historyOf } from '../play/rules.ts';
import { npcOfType, playGame } from '../play/session.ts';
import { PACK, type Card } from '../tricks/card.ts';
import { bestFirst, swingsIn } from '../tricks/hindsight.ts';
import type { OpenPosition } from '../tricks/solver/position.ts';
import { bestTricks, solveCards } from '../tricks/solver/solve.ts';
import { dealsSoFar } from '../tricks/state.ts';
import { partnershipWhist as game, type PartnershipTypes } from './game.ts';
import { playCard, startPartnership, type PartnershipState } from './rules.ts';
import type { DealScore } from './scoring.ts';
import { HAND_SIZE } from './settings.ts';
import { pairOf, tricksOfSides } from './sides.ts';

export const PARTNERSHIP_HINDSIGHT: Required<Hindsight<PartnershipTypes>> = {
  solve: (state, onProgress) => bestFirst(solveCards(openPositionOf(state), onProgress)),
  swings: (state, tell) => swingsIn(game, state, perfectTricks, tell),
  finishedDeals: (state) =>
    dealsSoFar(state)
      .slice(0, state.results.length)
      .map(({ plays }, number) =>
        JSON.stringify([state.settings.seed, state.results[number - 1], plays]),
      ),
  compare,
};

/** A state as the solver takes it. */
export function openPositionOf({ hands, deal, trick, toPlay }: PartnershipState): OpenPosition {
  return {
    hands,
    trump: deal.trump,
    leader: trick[0]?.seat ?? toPlay,
    trick: trick.map(({ card }) => card),
  };
}

/** The tricks that each side has at the end of the present deal, if all play perfectly from here. */
function perfectTricks(state: PartnershipState): [number, number] {
  const movers = tricksOfSides(state.deal.tricks)[state.toPlay] + bestTricks(openPositionOf(state));
  return pairOf(state.toPlay) === 0 ? [movers, HAND_SIZE - movers] : [HAND_SIZE - movers, movers];
}

async function compare(
  state: PartnershipState,
  dealNumber: number,
  tell?: (unsolved: DealComparison<PartnershipState>) => void,
): Promise<DealComparison<PartnershipState>> {
  const [seat = 0] = humanSeats(game, state);
  // Only an NPC can be asked again here: a human has gone on, and a bot is a program.
  const players = state.settings.players.map((type) =>
    Object.hasOwn(game.npcs, type) ? type : 'expert',
  );
  const start = historyOf(game, state)[dealNumber * PACK.length] as PartnershipState;
  const signal = { aborted: false };
  const replayed = await playGame(game, start, {
    signal,
    playerFor: (each) => npcOfType(game, players[each]),
    onMove: ({ results }) => void (signal.aborted = results.length > dealNumber),
  });

  const [own, expert] = [state, replayed.state].map(
    (each) => dealsSoFar(each)[dealNumber]?.plays,
  ) as [Card[], Card[]];
  // A game by itself, so that a replay of it cannot show the next deal.
  const alone = startPartnership(
    { ...state.settings, deals: 1, rubber: false, winningScore: null },
    [start.deal],
  );
  const shared = own.findIndex((card, move) => card !== expert[move]);
  const tricksIn = ({ results }: PartnershipState): number =>
    (results[dealNumber] as DealScore).tricks[seat];
  const unsolved: DealComparison<PartnershipState> = {
    own: tricksIn(state),
    expert: tricksIn(replayed.state),
    perfect: null,
    lines: [
      own.reduce(playCard, alone),
      expert.reduce(playCard, game.setup.reseat(alone, players)),
    ],
    sharedMoves: shared < 0 ? null : shared,
  };
  tell?.(unsolved);
  return { ...unsolved, perfect: perfectTricks(start)[pairOf(seat)] };
}
