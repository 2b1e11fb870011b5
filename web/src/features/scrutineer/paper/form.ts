import { ordinal } from '@/domain/competition/words';
import type { Sheet } from '@/domain/scrutineering/types';
import { type Candidate, readNumbers, readPlaces, textOf, type Typed, wordsOf } from './typing';
import type { CardSlot } from '../types';

/** Numbers in any order, numbers from first place down, or places beside the printed numbers. */
export type Layout = 'recall' | 'ranking' | 'places';

/** What one paper card asks for. */
export interface Form {
  layout: Layout;
  /** In order of number, as on the printed sheet. */
  couples: Candidate[];
  present: Candidate[];
  /** How many couples a full card names. */
  wanted: number;
}

export interface Reading {
  typed: Typed[];
  /** As the server takes them: for a final, first place first. */
  marks: string[];
  faults: string[];
  /** It can be saved, though perhaps only after `doubt` has been confirmed. */
  sound: boolean;
  doubt: string | undefined;
}

export function formOf(sheet: Sheet, slot: CardSlot, byPlace: boolean): Form {
  const withdrawn = sheet.slots.find(({ danceId }) => danceId === slot.danceId)?.withdrawn;
  const couples = sheet.couples
    .map(({ entryId, number, scratched }): Candidate => {
      if (scratched) return { entryId, number, absence: 'is scratched' };
      if (withdrawn?.includes(entryId)) return { entryId, number, absence: 'has withdrawn' };
      return { entryId, number };
    })
    .sort((a, b) => (a.number ?? 0) - (b.number ?? 0));
  const present = couples.filter(({ absence }) => !absence);
  if (sheet.isFinal) {
    return { layout: byPlace ? 'ranking' : 'places', couples, present, wanted: present.length };
  }
  const wanted = Math.min(sheet.recallSize ?? Infinity, present.length);
  return { layout: 'recall', couples, present, wanted };
}

export function read({ layout, couples, wanted }: Form, text: string): Reading {
  const typed = (layout === 'places' ? readPlaces : readNumbers)(text, couples);
  const good = typed.filter(({ entryId }) => entryId);
  if (layout === 'places') good.sort((a, b) => Number(a.text) - Number(b.text));
  const marks = good.flatMap(({ entryId }) => entryId ?? []);
  const full = marks.length === wanted;
  const skipped = layout === 'places' ? good.findIndex(({ text }, n) => Number(text) > n + 1) : -1;

  let doubt;
  if (skipped >= 0) doubt = `Nobody is ${ordinal(skipped + 1)}, so those below move up.`;
  if (layout === 'recall' && !full) doubt = `It recalls ${marks.length}, not ${wanted}.`;
  return {
    typed,
    marks,
    faults: [...new Set(typed.flatMap(({ fault }) => fault ?? []))],
    sound: marks.length === typed.length && (full || layout === 'recall'),
    doubt,
  };
}

/** The text that reads as these marks. Places can't be written with a couple left out. */
export function write({ layout, present }: Form, marks: string[]): string {
  const named = marks.flatMap((id) => present.find(({ entryId }) => entryId === id) ?? []);
  if (layout !== 'places') return textOf(named.map(({ number }) => number));
  if (named.length < present.length) return '';
  return textOf(present.map((couple) => named.indexOf(couple) + 1));
}

/** The word to take back: the last, or where order means nothing, the last that is wrong. */
export function takeBack(form: Form, text: string): { word: string | undefined; rest: string } {
  const words = wordsOf(text);
  const wrong = read(form, text).typed.map(({ fault }) => fault !== undefined);
  const [word] = words.splice(form.layout === 'recall' ? wrong.lastIndexOf(true) : -1, 1);
  return { word, rest: textOf(words) };
}

export interface Difference {
  couple: Candidate;
  first: string;
  second: string;
}

/** The couples about whom two typings of one card disagree. */
export function compare(form: Form, first: string[], second: string[]): Difference[] {
  const markOf = (marks: string[], { entryId }: Candidate) => {
    if (form.layout !== 'recall') return ordinal(marks.indexOf(entryId) + 1);
    return marks.includes(entryId) ? 'Recalled' : 'Not recalled';
  };
  return form.present
    .map((couple) => ({ couple, first: markOf(first, couple), second: markOf(second, couple) }))
    .filter((row) => row.first !== row.second);
}
