import { coupleNames, coupleSchools, type Partnership } from '@/domain/competition/couples';
import type { Event } from '@/domain/competition/schedule';
import { danceList } from '@/domain/competition/words';
import { fold, wordsOf } from '@/shared/text/search';

export interface Entry {
  key: number;
  event: Event;
  couple: Partnership;
  /** All that its couple can be found by, folded once so that a keystroke only has to compare. */
  text: string;
}

/** Everyone entered in one event. */
export interface Field {
  event: Event;
  /** The same for the event. */
  text: string;
  entries: Entry[];
}

/** A line of a list: a field's heading, or an entry under it. */
export type Line = Field | Entry;

const NAMES = new Intl.Collator('en', { sensitivity: 'base' });

/** By number, then those without one by name. */
function inProgramOrder(a: Partnership, b: Partnership): number {
  return (
    (a.number ?? Infinity) - (b.number ?? Infinity) || NAMES.compare(coupleNames(a), coupleNames(b))
  );
}

export function fieldsOf(events: Event[], couples: Partnership[]): Field[] {
  const fields = new Map(
    events.map((event) => [
      event.id,
      { event, text: fold(`${event.name} ${danceList(event)}`), entries: [] as Entry[] },
    ]),
  );
  let key = 0;
  for (const couple of [...couples].sort(inProgramOrder)) {
    const text = fold(`${couple.number ?? ''} ${coupleNames(couple)} ${coupleSchools(couple)}`);
    for (const id of couple.eventIds) {
      const field = fields.get(id);
      field?.entries.push({ key: key++, event: field.event, couple, text });
    }
  }
  return [...fields.values()];
}

/** The wanted entries whose event and couple have every word between them, in their fields. */
export function narrow(
  fields: Field[],
  query: string,
  wanted?: (entry: Entry) => boolean,
): Field[] {
  const words = wordsOf(query);
  return fields
    .map((field) => {
      const rest = words.filter((word) => !field.text.includes(word));
      let entries = wanted ? field.entries.filter(wanted) : field.entries;
      for (const word of rest) entries = entries.filter(({ text }) => text.includes(word));
      return { ...field, entries };
    })
    .filter(({ entries }) => entries.length > 0);
}

export function linesOf(fields: Field[]): Line[] {
  return ([] as Line[]).concat(...fields.map((field) => [field, ...field.entries]));
}

export const keyOf = (line: Line) => ('key' in line ? line.key : line.event.id);

export function entriesIn(fields: Field[]): number {
  return fields.reduce((sum, { entries }) => sum + entries.length, 0);
}
