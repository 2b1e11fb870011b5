/** What a form holds, and what it started from. Objects are compared by field, and lists whole. */
export interface Edits<Values> {
  was: Values;
  values: Values;
}

export type Changes<Values> = {
  [Name in keyof Values]?: Values[Name] extends readonly unknown[]
    ? Values[Name]
    : Values[Name] extends object
      ? Changes<Values[Name]>
      : Values[Name];
};

type Group = Record<string, unknown>;

const isGroup = (value: unknown): value is Group =>
  value instanceof Object && Object.getPrototypeOf(value) === Object.prototype;

const namesIn = (...groups: Group[]) => [...new Set(groups.flatMap(Object.keys))];

export function same(a: unknown, b: unknown): boolean {
  if (Array.isArray(a) && Array.isArray(b)) {
    return a.length === b.length && a.every((item, index) => same(item, b[index]));
  }
  if (isGroup(a) && isGroup(b)) return namesIn(a, b).every((name) => same(a[name], b[name]));
  return Object.is(a, b);
}

/** Only the fields that were edited, so that a save cannot undo someone else's change. */
export function changesIn<Values>({ was, values }: Edits<Values>): Changes<Values> {
  if (!isGroup(was) || !isGroup(values)) return values;
  const changes = namesIn(values)
    .filter((name) => !same(was[name], values[name]))
    .map((name) => [name, changesIn({ was: was[name], values: values[name] })]);
  return Object.fromEntries(changes) as Changes<Values>;
}

/**
 * Carries edits over to what the server now holds. An untouched field follows it. An edited one
 * keeps what it started from, and is a conflict if the server has moved it elsewhere.
 */
export function rebase<Values>(
  { was, values }: Edits<Values>,
  saved: Values,
  path: string[] = [],
): Edits<Values> & { conflicts: string[] } {
  if (same(values, was) || same(values, saved)) return { was: saved, values: saved, conflicts: [] };
  if (!isGroup(was) || !isGroup(values) || !isGroup(saved)) {
    return { was, values, conflicts: same(was, saved) ? [] : [path.join('.')] };
  }
  const fields = namesIn(was, values, saved).map((name) => ({
    name,
    ...rebase({ was: was[name], values: values[name] }, saved[name], [...path, name]),
  }));
  const gather = (side: 'was' | 'values') =>
    Object.fromEntries(
      fields.flatMap((field) => (field[side] === undefined ? [] : [[field.name, field[side]]])),
    ) as Values;
  return {
    was: gather('was'),
    values: gather('values'),
    conflicts: fields.flatMap(({ conflicts }) => conflicts),
  };
}
