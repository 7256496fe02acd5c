import { withBotsUnnamed } from '../engine/play/game.ts';
import { typeName } from '../engine/play/playerTypes.ts';
import { sideOf, type GameSeat } from '../engine/play/rules.ts';
import { placeName } from '../engine/tricks/fourSeats.ts';
import type { Seat } from '../engine/tricks/seat.ts';
import { capitalised } from '../engine/words.ts';
import type { Company, ShownPerson } from '../protocol/friends.ts';
import { isFinished } from '../store/playable.ts';
import type { Table } from '../table/play/table.ts';
import type { GuestList, Person } from './guestList.ts';

/** A person without their token. */
export function shownPerson({ id, name }: Person, isHere: boolean): ShownPerson {
  return { id, name, isAway: !isHere };
}

/** What every page is told of a hosted table and its people. */
export function companyAt(
  { playable, game, isOver }: Table,
  list: GuestList,
  isHere: (person: Person) => boolean,
  ready: readonly Person[],
): Omit<Company, 'you' | 'host'> {
  const { people, hasBegun, hasSetCards, allowsHelp } = list.secrets;
  const state = withBotsUnnamed(playable);
  const seats = game.seats(state);
  const labelOf = (seat: GameSeat): string =>
    typeof seat === 'string' ? capitalised(seat) : placeName(seat as Seat, seats.length);
  return {
    title: game.title,
    terms: game.setup.describe(state),
    hasBegun,
    isFinished: isOver && isFinished(playable),
    hasSetCards,
    allowsHelp,
    seats: seats.map((seat, place) => {
      const person = list.at(place);
      const partner = sideOf(game, seat).find((other) => other !== seat);
      const { type } = game.occupant(state, seat);
      return {
        label: labelOf(seat),
        partner: partner === undefined ? null : labelOf(partner),
        person: person ? shownPerson(person, isHere(person)) : null,
        computer: type === 'human' ? null : typeName(type),
        hasStandIn: type === 'human' && list.hasStandInAt(place),
      };
    }),
    watchers: people
      .filter((person) => person.place === null && isHere(person))
      .map((person) => shownPerson(person, true)),
    ready: ready.map(({ id }) => id),
  };
}
