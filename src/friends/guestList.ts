import * as v from 'valibot';
import { pronounOf } from '../engine/words.ts';
import { secretSeed } from '../platform/crypto.ts';
import { tokenSchema } from '../protocol/friends.ts';
import { index } from '../protocol/messages.ts';

/** Players and watchers together. */
export const MOST_PEOPLE = 100;

const personSchema = v.object({
  id: index,
  token: tokenSchema,
  name: v.string(),
  /** The place of their seat among the game's, or null for a watcher. */
  place: v.nullable(index),
  /** Whether a computer player has their cards for now. */
  hasStandIn: v.boolean(),
});

export type Person = v.InferOutput<typeof personSchema>;

/** All that a hosted table keeps besides its game. It is private, since it holds the tokens. */
export const SECRETS = v.object({
  /** What to listen on: an address, or `network`. */
  listen: v.string(),
  port: index,
  /** The public address of a tunnel. */
  address: v.nullable(v.string()),
  invitation: tokenSchema,
  hasBegun: v.boolean(),
  hasSetCards: v.boolean(),
  allowsHelp: v.boolean(),
  lastId: index,
  /** The host comes first. */
  people: v.tupleWithRest([personSchema], personSchema),
});

export type Secrets = Readonly<v.InferOutput<typeof SECRETS>>;

/** The secrets of a table that nobody has been told of. The host has the seat at a place, if one is given. */
export function newSecrets(
  given: Pick<Secrets, 'listen' | 'port' | 'address' | 'hasSetCards'>,
  place: number | null = null,
): Secrets {
  const host = { id: 0, token: secretSeed(), name: 'Host', place, hasStandIn: false };
  const invitation = secretSeed();
  return { ...given, invitation, hasBegun: false, allowsHelp: false, lastId: 0, people: [host] };
}

/** The secrets of a hosted table: its people, their tokens and their seats, and what its host has set. */
export class GuestList {
  #secrets: Secrets;

  constructor(secrets: Secrets) {
    this.#secrets = secrets;
  }

  get secrets(): Secrets {
    return this.#secrets;
  }

  get people(): readonly Person[] {
    return this.#secrets.people;
  }

  get host(): Person {
    return this.#secrets.people[0];
  }

  withToken(token: string): Person | undefined {
    return this.people.find((person) => isSameSecret(person.token, token));
  }

  withId(id: number | null): Person | undefined {
    return this.people.find((person) => person.id === id);
  }

  at(place: number): Person | undefined {
    return this.people.find((person) => person.place === place);
  }

  /** Whether a computer player has the cards of a seat that is for a person. A free one is played for too. */
  hasStandInAt(place: number): boolean {
    return this.at(place)?.hasStandIn ?? this.#secrets.hasBegun;
  }

  isInvitation(key: string): boolean {
    return isSameSecret(this.#secrets.invitation, key);
  }

  isHostKey(key: string): boolean {
    return isSameSecret(this.host.token, key);
  }

  set(change: Partial<Omit<Secrets, 'people'>>): void {
    this.#secrets = { ...this.#secrets, ...change };
  }

  /** Adds a watcher. A full list first drops one who has gone, and takes nobody if there is none. */
  add(token: string, hasGone: (person: Person) => boolean): Person | undefined {
    const gone = this.people.find(
      (each) => each !== this.host && each.place === null && hasGone(each),
    );
    if (this.people.length >= MOST_PEOPLE && gone) this.remove(gone);
    if (this.people.length >= MOST_PEOPLE) return undefined;
    this.set({ lastId: this.#secrets.lastId + 1 });
    const person = { id: this.#secrets.lastId, token, name: '', place: null, hasStandIn: false };
    this.#secrets.people.push(person);
    return person;
  }

  /** Their token is then worth nothing. */
  remove(person: Person): void {
    if (person !== this.host) this.#secrets.people.splice(this.people.indexOf(person), 1);
  }

  /** Gives a person a name, with a number after it if another has it or would read it as theirs, like "You". */
  name(person: Person, wanted: string): void {
    const taken = this.people
      .filter((other) => other !== person)
      .map(({ name }) => name.toLowerCase());
    let name = wanted;
    for (let count = 2; taken.includes(name.toLowerCase()) || pronounOf(name); count++)
      name = `${wanted} ${count}`;
    person.name = name;
  }

  /** Moves a person to a seat or among the watchers. Whoever had the seat takes their old place. */
  move(person: Person, place: number | null): void {
    const other = place === null ? undefined : this.at(place);
    if (other) other.place = person.place;
    person.place = place;
    person.hasStandIn = false;
  }
}

/** Takes as long whichever character differs, so that a secret cannot be found one character at a time. */
function isSameSecret(secret: string, guess: string): boolean {
  let difference = secret.length ^ guess.length;
  for (let at = 0; at < secret.length; at++)
    difference |= secret.charCodeAt(at) ^ guess.charCodeAt(at);
  return difference === 0;
}
