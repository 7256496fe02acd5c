// The messages of a table that is hosted for friends. Its pages also exchange a table's and a replay's.
import * as v from 'valibot';
import { index } from './messages.ts';
import type { ToReplay } from './replay.ts';
import { SPEEDS, type Speed } from './snapshot.ts';
import type { ToTable } from './table.ts';

export const LONGEST_NAME = 24;

/** Someone who has sat down or is watching. */
export interface ShownPerson {
  readonly id: number;
  readonly name: string;
  readonly isAway: boolean;
}

export interface ShownSeat {
  /** "North", or "Red". */
  readonly label: string;
  /** The label of the seat that it plays with. */
  readonly partner: string | null;
  readonly person: ShownPerson | null;
  /** The kind of computer player that has the seat. With neither, the seat is free. */
  readonly computer: string | null;
  /** Whether a computer player has its cards for now, while its person is away or it is free. */
  readonly hasStandIn: boolean;
}

/** What only the host's page is told. */
export interface HostControls {
  readonly invitation: string;
  /** Who can open the invitation. */
  readonly reach: 'machine' | 'network' | 'tunnel';
  readonly port: number;
  readonly canForwardPort: boolean;
  readonly speed: Speed;
  /** Why a bot stopped the game, if one did. */
  readonly fault: string | null;
}

/** Who is at a hosted table, as one page is told it. */
export interface Company {
  readonly title: string;
  /** What is played for. */
  readonly terms: string;
  readonly hasBegun: boolean;
  readonly isFinished: boolean;
  /** Whether the cards come from the host's file, and not from a secret shuffle. */
  readonly hasSetCards: boolean;
  readonly allowsHelp: boolean;
  readonly seats: readonly ShownSeat[];
  readonly watchers: readonly ShownPerson[];
  /** The ids of those who are ready for the next deal, or have asked for a rematch. */
  readonly ready: readonly number[];
  /** The page's own person, once they have sat down or chosen to watch. */
  readonly you: ShownPerson | null;
  readonly host: HostControls | null;
}

/** Why a page is sent away. It does not come back by itself. */
export type Dismissal = 'uninvited' | 'replaced' | 'removed' | 'full' | 'moved';

export type ToFriend =
  | { readonly type: 'company'; readonly company: Company }
  | { readonly type: 'dismissed'; readonly reason: Dismissal }
  | { readonly type: 'record'; readonly name: string; readonly text: string }
  | ToTable
  | ToReplay;

/** 128 bits. */
export const tokenSchema = v.pipe(v.string(), v.regex(/^[\da-f]{32}$/));

/** A page's first message. `key` is its link's fragment, and `token` is its own secret, by which it is known again. */
export const HELLO = v.object({ type: v.literal('hello'), key: v.string(), token: tokenSchema });

/** A name is one line of plain text, of which something can be seen. */
const name = v.pipe(
  v.string(),
  v.transform((typed) =>
    typed
      .replace(/[\p{Cc}\p{Bidi_Control}\s]+/gu, ' ')
      .trim()
      .normalize(),
  ),
  v.regex(/[^\p{Default_Ignorable_Code_Point} ]/u),
  v.maxLength(LONGEST_NAME),
);

/** What anyone who has been let in may ask. A `place` of null is among the watchers. */
export const FROM_FRIEND = v.variant('type', [
  v.object({ type: v.literal('ready') }),
  v.object({ type: v.literal('goOn'), turn: v.number() }),
  v.object({ type: v.literal('sit'), name, place: v.nullable(index) }),
  v.object({ type: v.literal('playOwnCards') }),
  v.object({ type: v.literal('rematch') }),
  v.object({ type: v.literal('reviewOwnPlay') }),
  v.object({ type: v.literal('backToTable') }),
  v.object({ type: v.literal('saveRecord') }),
]);

/** What only the host may ask. */
export const FROM_LOBBY_HOST = v.variant('type', [
  v.object({ type: v.literal('seatPerson'), place: index, person: v.nullable(index) }),
  v.object({ type: v.literal('seatComputer'), place: index, computer: v.string() }),
  v.object({ type: v.literal('standIn'), place: index, isOn: v.boolean() }),
  v.object({ type: v.literal('remove'), person: index }),
  v.object({ type: v.literal('newLink') }),
  v.object({ type: v.literal('address'), address: v.string() }),
  v.object({ type: v.literal('forwardPort') }),
  v.object({ type: v.literal('allowHelp'), isAllowed: v.boolean() }),
  v.object({ type: v.literal('speed'), speed: v.picklist(SPEEDS) }),
  v.object({ type: v.literal('begin') }),
]);

export type FromFriend = v.InferOutput<typeof FROM_FRIEND>;
export type FromLobbyHost = v.InferOutput<typeof FROM_LOBBY_HOST>;
