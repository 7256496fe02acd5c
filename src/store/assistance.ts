/** Each thing that makes a game count as assisted, in a player's words. Saves hold the keys. */
export const ASSISTANCE = {
  undo: 'a move was taken back',
  hint: 'a hint was shown',
  notebook: 'the notebook was used',
  settings: 'the game file switched on shown hands or hints',
  playedOn: 'it was played on from a replay',
  peek: 'its record was saved or reviewed before the end',
  seenCards: 'the same cards were played in another game',
  unknown: 'help was used',
} as const;

export type Assistance = keyof typeof ASSISTANCE;
