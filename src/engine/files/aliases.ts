/** Other names that people give to keys and to types of player. Each is matched like the real name. */
export const ALIASES = {
  keys: {
    startingCards: 'nbStartCards',
    startingHand: 'nbStartCards',
    numberStartingCards: 'nbStartCards',
    startCards: 'nbStartCards',
    numStartCards: 'nbStartCards',
    numStartingCards: 'nbStartCards',
    nbStartingCards: 'nbStartCards',
    numberOfStartingCards: 'nbStartCards',
    trumps: 'trump',
    honors: 'honours',
  },
  players: {
    interactive: 'human',
    humanInteractive: 'human',
    original: 'random',
    basic: 'random',
    strategy1: 'greedy',
    strategy2: 'corners',
    strategy3: 'cautious',
    strategy4: 'expert',
    minimax: 'expert',
  },
} as const;

/** Words that say nothing before or after a type of player, as in `nbSmartNPCPlayers`. */
export const FILLER = 'nb|number|num|of|count|npcs?|bots?|players?';
