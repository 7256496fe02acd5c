// A reason is a kind and its facts. A game finds reasons in one place, and words them in another.

/**
 * The ways in which one move can be worse than another. Each check gives its facts, if it holds.
 * A check's key is the id of its kind, by which other things refer to it, so it never changes.
 */
export type Checks<Choice> = Record<string, (choice: Choice) => object | false | undefined>;

/** Any reason that some checks can give. */
export type Reason<Table extends Checks<never>> = {
  [Kind in keyof Table]: { readonly kind: Kind } & Extract<ReturnType<Table[Kind]>, object>;
}[keyof Table];

/** The first reason that holds of a choice, in the order of the checks or else of some kinds. */
export function firstReason<Choice, Table extends Checks<Choice>>(
  checks: Table,
  choice: Choice,
  kinds: readonly (keyof Table)[] = Object.keys(checks),
): Reason<Table> | undefined {
  for (const kind of kinds) {
    const facts = checks[kind]?.(choice);
    if (facts) return { kind, ...facts } as Reason<Table>;
  }
  return undefined;
}

/** A reason in a player's words, as it is shown and stored. Both are null if no known reason holds. */
export interface Explanation {
  readonly reason: string | null;
  /** A short heading, which kinds that teach the same thing share. */
  readonly reasonKind: string | null;
}

/** The sentence for each kind of reason. */
export type Sentences<Any extends { kind: string }> = {
  [Each in Any as Each['kind']]: (reason: Each) => string;
};

export function inWords<Any extends { kind: string }>(
  reason: Any | undefined,
  headings: Record<Any['kind'], string>,
  sentences: Record<Any['kind'], (reason: never) => string>,
): Explanation {
  if (!reason) return { reason: null, reasonKind: null };
  const kind: Any['kind'] = reason.kind;
  return { reason: sentences[kind](reason as never), reasonKind: headings[kind] };
}
