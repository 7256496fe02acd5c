import { nearest } from './keys.ts';
import { MOST_PROBLEMS, warning, type Problem } from './problem.ts';
import { quoted } from '../words.ts';

type Fields = Readonly<Record<string, unknown>>;

/** Warns of each field of some JSON that `known` lacks in the same place, once for a whole list. */
export function unknownFields(json: unknown, known: unknown): Problem[] {
  const problems = new Map<string, Problem>();
  const compare = (given: unknown, model: unknown, path: string): void => {
    if (!hasFields(given) || !hasFields(model) || Array.isArray(given) !== Array.isArray(model))
      return;
    for (const [name, value] of Object.entries(given)) {
      if (Object.hasOwn(model, name)) compare(value, model[name], `${path}${name}.`);
      else if (!Array.isArray(given) && problems.size <= MOST_PROBLEMS) {
        const kind = path.replace(/\d+/g, '') + name;
        if (!problems.has(kind)) problems.set(kind, unknownField(path, name, model));
      }
    }
  };
  compare(json, known, '');
  return [...problems.values()];
}

function hasFields(value: unknown): value is Fields {
  return typeof value === 'object' && value !== null;
}

function unknownField(path: string, name: string, model: Fields): Problem {
  const meant = nearest(name, Object.keys(model));
  const advice = meant ? ` Did you mean ${path}${meant}?` : '';
  return warning(`The field ${quoted(path + name)} is unknown and has no effect.${advice}`);
}
