import { count } from '@/domain/competition/words';
import type { Schemas } from '@/shared/api/types';

const AND = new Intl.ListFormat('en-GB');

const ROWS_NAMED = 6;

const entryCount = (entries: number) => count(entries, 'entry', 'entries');

export function coupleOf({ lead, follow }: { lead: string | null; follow: string | null }): string {
  return `${lead ?? 'TBA'} & ${follow ?? 'TBA'}`;
}

/** 'Row 4', 'Rows 4, 7 and 9', or the first few of many. */
export function rowList(rows: number[]): string {
  const rest = rows.length - ROWS_NAMED;
  const named = [...rows.slice(0, ROWS_NAMED).map(String), ...(rest > 0 ? [`${rest} more`] : [])];
  return `${rows.length === 1 ? 'Row' : 'Rows'} ${AND.format(named)}`;
}

/** Each count that is not zero, as one phrase: '2 entries added and 1 entry changed'. */
function phrase(parts: [number, (n: number) => string][]): string {
  return AND.format(parts.filter(([n]) => n > 0).map(([n, words]) => words(n)));
}

export function summarySentences(summary: Schemas['ImportSummary']): string {
  const done = phrase([
    [summary.entriesAdded, (n) => `${entryCount(n)} added`],
    [summary.entriesChanged, (n) => `${entryCount(n)} changed`],
    [summary.entriesRemoved, (n) => `${entryCount(n)} removed`],
  ]);
  const made = phrase([
    [summary.peopleAdded, (n) => count(n, 'new dancer')],
    [summary.eventsAdded, (n) => count(n, 'new event')],
  ]);
  const same = summary.entriesUnchanged;
  return [
    `${done || 'Nothing changed'}${made && `, with ${made}`}.`,
    ...(same > 0 ? [`${count(same, 'row was', 'rows were')} there already.`] : []),
  ].join(' ');
}
