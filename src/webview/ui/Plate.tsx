import { createContext, type ComponentChildren, type VNode } from 'preact';
import { useContext } from 'preact/hooks';
import { isPerson, typeName } from '../../engine/play/playerTypes.ts';
import type { Company } from '../../protocol/friends.ts';
import type { LineName } from '../../protocol/replay.ts';
import './plate.css';

/** Who is at the table, if it is hosted for friends. */
export const CompanyAtTable = createContext<Company | undefined>(undefined);

/** The place of the seat of the page's own person, at a hosted table. */
export function useOwnPlace(): number | undefined {
  const { seats = [], you } = useContext(CompanyAtTable) ?? {};
  const place = seats.findIndex(({ person }) => person && person.id === you?.id);
  return place < 0 ? undefined : place;
}

export interface PlateProps {
  /** The place of the player's seat among the game's. */
  readonly place: number;
  readonly name: string;
  /** The type of player, as a game file has it. */
  readonly type: string;
  /** What the seat is, if its name does not say: "partner", "North". */
  readonly role?: string;
  /** What others should know of this player. */
  readonly note?: ComponentChildren;
  /** A part that the player has for now, such as the dealer's. */
  readonly badge?: string;
  readonly score?: number;
  /** The score that wins, towards which a bar grows. */
  readonly goal?: number;
  readonly isToPlay: boolean;
  readonly hasJustWon?: boolean;
  /** A mark to go before the name. */
  readonly children?: ComponentChildren;
}

/** A player's name, type and score. */
export function Plate(props: PlateProps): VNode {
  const { note, badge, score, goal, isToPlay, hasJustWon, children } = props;
  const { name, type, isAway } = withFriend(props, useContext(CompanyAtTable));
  return (
    <div class="plate" aria-current={isToPlay} data-won={hasJustWon} data-away={isAway}>
      <b class="name" title={name}>
        {children} {name}
      </b>
      <small class="type" title={type}>
        {type}
      </small>
      {score !== undefined && (
        <b class="score" title="Score">
          {score}
        </b>
      )}
      {badge !== undefined && (
        <small class="badge" title={badge} role="img" aria-label={badge}>
          {badge.charAt(0)}
        </small>
      )}
      {note !== undefined && <small class="note">{note}</small>}
      {goal !== undefined && (
        <span
          class="progress-to-goal"
          role="img"
          aria-label={`of ${goal}`}
          style={{ '--done': (score ?? 0) / goal }}
        />
      )}
    </div>
  );
}

/** A friend's plate has their name and says if they are away. It keeps a name such as "Red", which the table uses. */
function withFriend(
  { place, name, type, role }: PlateProps,
  company: Company | undefined,
): { name: string; type: string; isAway?: boolean } {
  const { person, label, hasStandIn } = company?.seats[place] ?? {};
  // At a puzzle, the user may sit in for a computer player.
  const kind = isPerson(type) || role === 'you' ? [] : typeName(type);
  if (!person) return { name, type: [role ?? [], kind].flat().join(', ') };
  const { isAway } = person;
  const relation = person.id === company?.you?.id ? 'you' : (role ?? 'friend');
  const standing = hasStandIn ? 'computer' : isAway ? 'away' : relation;
  return { name: person.name, type: name === label ? `${label}, ${standing}` : standing, isAway };
}

/** The mark of the better move, a star in a disc, or of the mistake, a cross in a square. */
export function Sign({ role }: { role: LineName }): VNode {
  return <span class="sign" data-sign={role} aria-hidden="true" />;
}
