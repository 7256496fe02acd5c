import { historyOf } from '../../src/engine/history.ts';
import { whist } from '../../src/engine/whist/game.ts';
import { Knowledge } from '../../src/engine/whist/players/knowledge.ts';
import { fc } from './properties.ts';
import { anySettings, statesOf } from './whist.ts';

/** Tells the seat to play every event on the way to a state. */
export function informed(create, state) {
  const listener = create({ seat: state.toPlay, rules: whist.rules(state) });
  for (const earlier of historyOf(whist, state)) {
    for (const event of whist.events(earlier, state.toPlay)) listener.observe?.(event);
  }
  return listener;
}

/** What the seat to play knows. */
export const knowledgeAt = (state) => informed((place) => new Knowledge(place), state);

/** Checks something at an arbitrary turn of arbitrary games, with any further arbitraries. */
export function atAnyTurn(check, ...arbitraries) {
  return fc.assert(
    fc.asyncProperty(anySettings(), fc.nat(), ...arbitraries, async (settings, turn, ...rest) => {
      const states = (await statesOf(settings)).slice(0, -1);
      check(states[turn % states.length], ...rest);
    }),
  );
}
