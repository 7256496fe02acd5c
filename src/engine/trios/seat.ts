/** The two players. Red moves first. */
export const COLOURS = ['red', 'blue'] as const;

export type Colour = (typeof COLOURS)[number];

/** One value for each player. */
export type ByColour<Value> = Readonly<Record<Colour, Value>>;

/** Makes a value for each player. */
export function byColour<Value>(valueFor: (colour: Colour) => Value): Record<Colour, Value> {
  return { red: valueFor('red'), blue: valueFor('blue') };
}

/** The other player. */
export function opponentOf(colour: Colour): Colour {
  return colour === 'red' ? 'blue' : 'red';
}
