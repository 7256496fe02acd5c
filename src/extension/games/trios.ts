import { flagEntry } from '../../engine/files/properties.ts';
import { threeTrios } from '../../engine/trios/game.ts';
import { TRIOS_NPCS } from '../../engine/trios/players/npcs.ts';
import { BUNDLED_GRIDS, keyOfVariant } from '../../engine/trios/settings.ts';
import {
  faultInVariants,
  VARIANT_TEXTS,
  VARIANTS,
  type Variant,
} from '../../engine/trios/variants.ts';
import { pick, pickMany } from '../window/dialogs.ts';
import { notify } from '../window/notifications.ts';
import type { Family, FamilyActions, Member } from './family.ts';

const OPPONENTS: Readonly<Record<string, string>> = {
  greedy: 'Flips as many cards as it can',
  corners: 'Takes the corners first',
  cautious: 'Plays what is hardest to flip',
  expert: 'Searches ahead; perfect on 3×3',
  random: 'Plays anything',
  level1: 'For a first win',
  level2: 'Minds which cards can be flipped',
  level3: 'Foresees your reply',
  level4: 'Looks four moves ahead',
  level5: 'The same as expert',
  human: 'A second person, with a panel of their own',
};

export const triosMember: Member = {
  id: threeTrios.id,
  lengths: Object.entries(BUNDLED_GRIDS).map(([grid, description]) => ({
    label: grid,
    description,
    values: { grid },
  })),
};

export const triosFamily: Family = {
  name: threeTrios.id,
  playCommand: 'threeTrios.play',
  viewType: 'threeTrios.table',
  commands: (actions) => ({
    'threeTrios.playWithRules': () => playWithRules(actions),
    'threeTrios.toggleHints': () => actions.press({ type: 'toggleHelp' }),
  }),
};

/** "Play with Rules…": a game that needs no file. */
async function playWithRules(actions: FamilyActions): Promise<void> {
  const variants = await pickVariants([]);
  const grid = variants && (await pickOne('2/3: Grid', Object.keys(BUNDLED_GRIDS), BUNDLED_GRIDS));
  const blue =
    grid && (await pickOne('3/3: Opponent', [...Object.keys(TRIOS_NPCS), 'human'], OPPONENTS));
  if (!variants || !blue) return;

  const flags = [
    ...variants.flatMap((variant) => flagEntry('Rules', keyOfVariant(variant), true)),
    ...flagEntry('Grid', 'grid', grid),
    ...flagEntry('Opponent', 'blue', blue),
  ];
  await actions.play(threeTrios.id, flags);
}

async function pickVariants(ticked: readonly Variant[]): Promise<Variant[] | undefined> {
  const items = VARIANTS.map((variant) => ({
    variant,
    label: VARIANT_TEXTS[variant].title,
    description: VARIANT_TEXTS[variant].explanation,
    picked: ticked.includes(variant),
  }));
  const picked = await pickMany(
    'Three Trios 1/3: Rules',
    'Tick any variants, or none for the plain game',
    items,
  );
  const variants = picked?.map((item) => item.variant);
  const fault = variants && faultInVariants(variants);
  if (!variants || fault === undefined) return variants;
  void notify('warning', fault);
  return pickVariants(variants);
}

async function pickOne(
  step: string,
  labels: string[],
  descriptions: Readonly<Record<string, string>>,
): Promise<string | undefined> {
  const items = labels.map((label) => ({ label, description: descriptions[label] }));
  return (await pick(`Three Trios ${step}`, undefined, items))?.label;
}
