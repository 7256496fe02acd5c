import type { DealsFile } from '../../engine/files/gameFileKind.ts';
import type { GameChoice } from '../../engine/gameFile.ts';
import { definitionOf, type GameId } from '../../engine/games.ts';
import { pickGame } from '../window/dialogs.ts';
import type { DealsFormat, Family, Member } from './family.ts';
import { ohHellMember } from './ohHell.ts';
import { germanMember } from './german.ts';
import { partnershipMember } from './partnership.ts';
import { triosFamily, triosMember } from './trios.ts';
import { whistFamily, whistMember } from './whist.ts';

const MEMBERS_BY_ID: Record<GameId, Member> = {
  whist: whistMember,
  'partnership-whist': partnershipMember,
  'oh-hell': ohHellMember,
  'german-whist': germanMember,
  'three-trios': triosMember,
};

/** Every game, as the editor offers it. */
export const MEMBERS: readonly Member[] = Object.values(MEMBERS_BY_ID);

/** The families. The first is meant where nothing tells. */
export const FAMILIES: readonly [Family, ...Family[]] = [whistFamily, triosFamily];

/** Asks which game something is for, unless its id is known. */
export async function pickMember(title: string, known?: string): Promise<Member | undefined> {
  return (
    MEMBERS.find(({ id }) => id === known) ??
    pickGame(title, MEMBERS, ({ id }) => definitionOf(id).game.title)
  );
}

/** The family of a game, or the first when there is no such game. */
export function familyOf(id: string): Family {
  return FAMILIES.find((family) => gamesOf(family).includes(id)) ?? FAMILIES[0];
}

/** The ids of a family's games. */
export function gamesOf({ name }: Family): GameChoice {
  return [name, ...MEMBERS.filter(({ joins }) => joins === name).map(({ id }) => id)];
}

/** The format in which other programs exchange a game's deals, if there is one. */
export function dealsFormatOf(id: string): (DealsFile & DealsFormat) | undefined {
  const { dealsFile } = definitionOf(id).file;
  const format = MEMBERS.find((member) => member.id === id)?.dealsFormat;
  return dealsFile && format && { ...dealsFile, ...format };
}

/** What a family is called. */
export function titleOfFamily({ name }: Family): string {
  return definitionOf(name).game.title;
}
