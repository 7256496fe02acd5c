import { playersOf } from '../engine/play/game.ts';
import { isLevel } from '../engine/play/playerTypes.ts';
import { recordText } from '../engine/play/record.ts';
import { secretSeed } from '../platform/crypto.ts';
import type { Platform, Socket, SocketListener } from '../platform/platform.ts';
import {
  FROM_FRIEND,
  FROM_LOBBY_HOST,
  HELLO,
  type Dismissal,
  type FromFriend,
  type FromLobbyHost,
  type HostControls,
  type ToFriend,
} from '../protocol/friends.ts';
import { readMessage } from '../protocol/messages.ts';
import type { Preferences } from '../protocol/snapshot.ts';
import { isFinished } from '../store/playable.ts';
import type { Table } from '../table/play/table.ts';
import { companyAt, shownPerson } from './company.ts';
import { GuestList, type Person, type Secrets } from './guestList.ts';
import { gameForFriends, tunnelAddress } from './hostedGame.ts';
import { Visit } from './visit.ts';
import { Waits } from './waits.ts';

/** The computer player who takes a seat that is still free at the start, or an absent person's cards. */
const STAND_IN = 'level3';
/** Pages that have the link but have neither sat down nor chosen to watch. Past this, the oldest makes way. */
export const MOST_ONLOOKERS = 80;

/** A guest's page has no settings of its own. */
const GUEST_PREFERENCES: Preferences = {
  speed: 'normal',
  singleClick: false,
  fourColourDeck: false,
  handOrder: 'alternating',
  autoPlayForced: false,
};

/** What a hosted table is handed. */
export interface Hosting {
  readonly platform: Platform;
  /** Where the server can be reached without a tunnel. */
  readonly url: string;
  /** Keeps the secrets privately, for the game that is now at the table. */
  keep(secrets: Secrets): void;
  /** Guides the host through the editor's port forwarding. */
  forwardPort?(): void;
}

/** A table and the friends who come to it: who is let in, who sits where, and what each may ask. */
export class HostedTable {
  readonly #table: Table;
  readonly #hosting: Hosting;
  readonly #list: GuestList;
  readonly #visits = new Set<Visit>();
  readonly #waits: Waits;

  constructor(table: Table, secrets: Secrets, hosting: Hosting) {
    this.#table = table;
    this.#hosting = hosting;
    this.#list = new GuestList(secrets);
    this.#waits = new Waits(table, {
      onChange: () => this.#show(),
      rematch: () => this.#rematch(),
    });
    this.#commit();
  }

  /** The link for friends. Its secret is in the fragment, which no proxy or link preview is sent. */
  get invitation(): string {
    const { address, invitation } = this.#list.secrets;
    return `${address ?? this.#hosting.url}#${invitation}`;
  }

  /** The link to the page with the host's controls. */
  get hostLink(): string {
    return `${this.#hosting.url}#${this.#list.host.token}`;
  }

  /** Takes a new page. It is sent nothing until it has shown the invitation or its token. */
  accept(
    socket: Socket<ToFriend>,
    preferences = (): Preferences => GUEST_PREFERENCES,
  ): SocketListener {
    let visit: Visit | undefined;
    return {
      onMessage: (raw) => {
        if (!visit) visit = this.#greet(socket, raw, preferences);
        else if (this.#visits.has(visit)) this.#receive(visit, raw);
      },
      onClose: () => {
        if (!visit || !this.#visits.has(visit)) return;
        this.#letGo(visit);
        this.#show();
      },
    };
  }

  /** Takes the host's own page in the editor, which needs no link. */
  acceptHost(socket: Socket<ToFriend>, preferences: () => Preferences): SocketListener {
    const listener = this.accept(socket, preferences);
    listener.onMessage({ type: 'hello', key: '', token: this.#list.host.token });
    return listener;
  }

  /** Lets every page go. They find their seats again if the game is hosted with the same secrets. */
  close(): void {
    this.#waits.close();
    for (const visit of this.#visits) this.#letGo(visit);
  }

  #greet(
    socket: Socket<ToFriend>,
    raw: unknown,
    preferences: () => Preferences,
  ): Visit | undefined {
    const hello = readMessage(HELLO, raw);
    if (!hello) return undefined;
    const visit = new Visit(socket, hello.token, this.#table, preferences);
    visit.person = this.#list.isHostKey(hello.key)
      ? this.#list.host
      : this.#list.withToken(hello.token);
    if (!visit.person && !this.#list.isInvitation(hello.key)) {
      visit.close('uninvited');
      return visit;
    }
    // The newest page wins, since a phone's old connection may not be known to be dead.
    for (const old of this.#visits)
      if (old.token === visit.token || (old.person && old.person === visit.person))
        this.#letGo(old, 'replaced');
    this.#visits.add(visit);
    const onlookers = [...this.#visits].filter(({ person }) => !person);
    for (const old of onlookers.slice(0, -MOST_ONLOOKERS)) this.#letGo(old, 'full');
    this.#show();
    return visit;
  }

  #letGo(visit: Visit, reason?: Dismissal): void {
    this.#visits.delete(visit);
    visit.close(reason);
  }

  #receive(visit: Visit, raw: unknown): void {
    const asHost = visit.person === this.#list.host && readMessage(FROM_LOBBY_HOST, raw);
    const asFriend = readMessage(FROM_FRIEND, raw);
    if (asHost) this.#actAsHost(asHost, visit);
    else if (asFriend) this.#actAsFriend(asFriend, visit);
    else return visit.receive(raw);
    this.#show();
  }

  #actAsFriend(message: FromFriend, visit: Visit): void {
    const { person } = visit;
    const { playable, isOver } = this.#table;
    const hasPlayed = isOver && isFinished(playable) && person !== undefined;
    switch (message.type) {
      case 'ready':
        visit.redraw();
        break;
      case 'goOn':
        this.#waits.askToGoOn(person, message.turn);
        break;
      case 'sit':
        this.#sit(visit, message.name, message.place);
        break;
      case 'playOwnCards':
        if (!person?.hasStandIn) break;
        person.hasStandIn = false;
        this.#commit();
        break;
      case 'rematch':
        if (hasPlayed) this.#waits.askForRematch(person);
        break;
      case 'reviewOwnPlay':
        if (hasPlayed && person.place !== null) visit.startReview(this.#hosting.platform);
        break;
      case 'backToTable':
        visit.endReview();
        break;
      case 'saveRecord': {
        const { game } = playable;
        const name = `${game.id}${game.records.extension}`;
        if (hasPlayed)
          visit.post({ type: 'record', name, text: recordText(game, gameForFriends(playable)) });
        break;
      }
    }
  }

  #sit(visit: Visit, name: string, place: number | null): void {
    const isOwn = visit.person?.place === place;
    // Once play has begun, whoever has seen a hand stays with it. A new name would interrupt play.
    if (this.#list.secrets.hasBegun && visit.person && (isOwn || visit.person.place !== null))
      return;
    if (!isOwn && place !== null && (!this.#isForPerson(place) || this.#list.at(place))) {
      visit.post({ type: 'refusal', reason: 'That seat has just been taken.' });
      return;
    }
    visit.person ??= this.#list.add(visit.token, (each) => !this.#visitOf(each));
    if (!visit.person) return this.#letGo(visit, 'full');
    this.#list.name(visit.person, name);
    if (!isOwn) this.#list.move(visit.person, place);
    const isLastSeat = place !== null && !isOwn && this.#freePlaces.length === 0;
    if (isLastSeat && !this.#visitOf(this.#list.host)) this.#list.set({ hasBegun: true });
    this.#commit();
  }

  #actAsHost(message: FromLobbyHost, visit: Visit): void {
    const list = this.#list;
    switch (message.type) {
      case 'seatPerson':
        this.#fill(message.place, 'human', list.withId(message.person));
        break;
      case 'seatComputer':
        if (isLevel(message.computer)) this.#fill(message.place, message.computer);
        break;
      case 'standIn': {
        const person = list.at(message.place);
        if (person && list.secrets.hasBegun) person.hasStandIn = message.isOn;
        break;
      }
      case 'remove': {
        const person = list.withId(message.person);
        if (!person || person === list.host) break;
        const theirs = this.#visitOf(person);
        if (theirs) this.#letGo(theirs, 'removed');
        list.remove(person);
        break;
      }
      case 'newLink':
        list.set({ invitation: secretSeed() });
        for (const each of this.#visits) if (!each.person) this.#letGo(each, 'uninvited');
        break;
      case 'address': {
        const address = message.address.trim() === '' ? null : tunnelAddress(message.address);
        if (address !== undefined) list.set({ address });
        else
          visit.post({
            type: 'refusal',
            reason: 'That is not an address such as https://example.org/.',
          });
        break;
      }
      case 'forwardPort':
        this.#hosting.forwardPort?.();
        break;
      case 'allowHelp':
        list.set({ allowsHelp: message.isAllowed });
        if (!message.isAllowed) this.#table.declineUndo();
        for (const each of this.#visits) each.redraw();
        break;
      case 'speed':
        this.#table.setSpeed(message.speed);
        break;
      case 'begin':
        this.#begin();
        break;
    }
    this.#commit();
  }

  /** Before play, gives a seat to a person or a computer player, or frees it. */
  #fill(place: number, type: string, person?: Person): void {
    const players = this.#players;
    if (this.#list.secrets.hasBegun || place >= players.length) return;
    const sitter = this.#list.at(place);
    if (person) this.#list.move(person, place);
    else if (sitter) this.#list.move(sitter, null);
    this.#reseat(players.with(place, type));
  }

  /** Starts the game, goes on after a bot's fault, or starts a rematch. */
  #begin(): void {
    const table = this.#table;
    if (this.#list.secrets.hasBegun) {
      if (table.playable.stopped) table.tryAgain();
      else if (table.isOver) this.#rematch();
    } else if (this.#list.people.some(({ place }) => place !== null)) {
      for (const place of this.#freePlaces) this.#fill(place, STAND_IN);
      this.#list.set({ hasBegun: true });
    }
  }

  #rematch(): void {
    const { game, state } = this.#table.playable;
    this.#list.set({ hasSetCards: game.setup.fixesCards(state) });
    this.#table.playAgain('new');
    this.#commit();
  }

  /** Brings the table and the kept secrets into line with the guest list. */
  #commit(): void {
    const table = this.#table;
    const { game, state } = table.playable;
    const standIns = game
      .seats(state)
      .filter((_, place) => this.#isForPerson(place) && this.#list.hasStandInAt(place));
    this.#reseat(this.#players);
    table.setStandIns(new Map(standIns.map((seat) => [seat, STAND_IN])));
    this.#hosting.keep(this.#list.secrets);
    if (this.#list.secrets.hasBegun) table.start();
  }

  #reseat(players: readonly string[]): void {
    this.#table.reseat(
      players,
      players.map((_, place) => this.#list.at(place)?.name ?? null),
    );
  }

  /** Tells every page how things stand, and goes on if all who are here are ready to. */
  #show(): void {
    const here = new Set([...this.#visits].map(({ person }) => person));
    const isHere = (person: Person): boolean => here.has(person);
    const common = companyAt(this.#table, this.#list, isHere, this.#waits.ready);
    const allowsHelp = (): boolean => this.#list.secrets.allowsHelp;
    for (const visit of this.#visits) {
      const { person } = visit;
      const host = person === this.#list.host ? this.#controls() : null;
      visit.show({ ...common, you: person ? shownPerson(person, true) : null, host }, allowsHelp);
    }
    this.#waits.goOnIfReady(
      this.#list.people.filter((each) => each.place !== null && !each.hasStandIn && isHere(each)),
    );
  }

  #controls(): HostControls {
    const { address, port } = this.#list.secrets;
    const isLoopback = /^http:\/\/(127\.|localhost|\[::1\])/.test(this.#hosting.url);
    return {
      invitation: this.invitation,
      reach: address === null ? (isLoopback ? 'machine' : 'network') : 'tunnel',
      port,
      canForwardPort: isLoopback && this.#hosting.forwardPort !== undefined,
      speed: this.#table.driver.pacer.speed,
      fault: this.#table.playable.stopped?.reason ?? null,
    };
  }

  #visitOf(person: Person): Visit | undefined {
    return [...this.#visits].find((visit) => visit.person === person);
  }

  #isForPerson(place: number): boolean {
    return this.#players[place] === 'human';
  }

  get #players(): string[] {
    return playersOf(this.#table.game, this.#table.playable.state);
  }

  get #freePlaces(): number[] {
    return [...this.#players.keys()].filter(
      (place) => this.#isForPerson(place) && !this.#list.at(place),
    );
  }
}
