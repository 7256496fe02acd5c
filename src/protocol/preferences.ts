/** How fast a table plays, from the slowest to the fastest. */
export const SPEEDS = ['slow', 'normal', 'fast', 'instant'] as const;

export type Speed = (typeof SPEEDS)[number];

/** What each speed makes of a pause or an animation. */
export const TIME_FACTORS: Readonly<Record<Speed, number>> = {
  slow: 2,
  normal: 1,
  fast: 0.3,
  instant: 0,
};

/** The orders in which a hand of playing cards can be held. */
export const HAND_ORDERS = ['standard', 'alternating', 'trumpsFirst', 'ascending'] as const;

/** The user's settings that a page obeys. */
export interface Preferences {
  readonly speed: Speed;
  readonly singleClick: boolean;
  readonly fourColourDeck: boolean;
  readonly handOrder: (typeof HAND_ORDERS)[number];
  readonly autoPlayForced: boolean;
}
