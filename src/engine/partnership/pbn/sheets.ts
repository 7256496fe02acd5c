import { tagsIn, type Tag } from './tags.ts';

const NAMES = ['board', 'dealer', 'deal', 'contract'] as const;

type Name = (typeof NAMES)[number];

/** What a file says of one board at one table, as far as Whist has a use for it. */
export type Sheet = Partial<Record<Name, Tag>>;

/** The sheets of a PBN text, each with the values that it inherits. */
export function* sheetsIn(text: string): Generator<Sheet> {
  const latest: Sheet = {};
  const standing: Sheet = {};
  for (const written of joined(paragraphsIn(text))) {
    const sheet = { ...standing };
    for (const name of NAMES) {
      const tag = written[name];
      if (!tag) continue;
      // "#" is the value before, and "##N" is N from here on.
      if (tag.value === '#') sheet[name] = latest[name];
      else if (!tag.value.startsWith('##')) sheet[name] = tag;
      else sheet[name] = standing[name] = { ...tag, value: tag.value.slice(2) };
      latest[name] = sheet[name];
    }
    yield sheet;
  }
}

/** A blank line parts two boards. Where it was left out, a repeated tag does. */
function* paragraphsIn(text: string): Generator<Sheet> {
  let paragraph: Sheet = {};
  for (const tag of tagsIn(text)) {
    const name = NAMES.find((each) => each === tag.name);
    if (tag.followsBlankLine || (name && paragraph[name])) {
      yield paragraph;
      paragraph = {};
    }
    if (name) paragraph[name] = tag;
  }
  yield paragraph;
}

/** Puts together a board that has stray blank lines among its tags. */
function* joined(paragraphs: Iterable<Sheet>): Generator<Sheet> {
  let sheet: Sheet = {};
  for (const next of paragraphs) {
    if ((sheet.deal && next.board) || NAMES.some((name) => sheet[name] && next[name])) {
      yield sheet;
      sheet = {};
    }
    Object.assign(sheet, next);
  }
  yield sheet;
}
