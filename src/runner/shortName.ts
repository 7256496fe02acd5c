import { isCommand } from '../engine/play/bots.ts';

const partsOf = (type: string): string[] => type.split(/[\\/]/).filter((part) => part !== '.');

/** A type of player, with only as many of a bot's folders as tell it from the other players. */
export function shortName(type: string, players: readonly string[]): string {
  if (isCommand(type)) return type;
  const ending = (of: string, length = 0): string => partsOf(of).slice(-length).join('/');
  const others = players.filter((other) => ending(other) !== ending(type));
  let length = 1;
  while (others.some((other) => ending(other, length) === ending(type, length))) length++;
  return ending(type, length);
}
