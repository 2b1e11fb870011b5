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
  /** How many couples a full card names, not counting any disqualified finalist. */
  wanted: number;
}

export interface Reading {
  typed: Typed[];
  /** As the server takes them: for a final, first place first. */
  marks: string[];
  faults: string[];
  /** The form's `wanted`, and the disqualified finalists whom this card places. */
  wanted: number;
  /** It can be saved, though perhaps only after `doubt` has been confirmed. */
  sound: boolean;
  doubt: string | undefined;
}

export function formOf(sheet: Sheet, slot: CardSlot, byPlace: boolean): Form {
  const dance = sheet.slots.find(({ danceId }) => danceId === slot.danceId);
  const couples = sheet.couples
    .map(({ entryId, number, scratched }): Candidate => {
      if (scratched) return { entryId, number, absence: 'is scratched' };
      if (dance?.withdrawn.includes(entryId)) return { entryId, number, absence: 'has withdrawn' };
      return {
        entryId,
        number,
        disqualified: sheet.isFinal && dance?.disqualified.includes(entryId),
      };
    })
    .sort((a, b) => (a.number ?? 0) - (b.number ?? 0));
  const present = couples.filter(({ absence }) => !absence);
  if (sheet.isFinal) {
    const wanted = present.filter(({ disqualified }) => !disqualified).length;
    return { layout: byPlace ? 'ranking' : 'places', couples, present, wanted };
  }
  const wanted = Math.min(sheet.recallSize ?? Infinity, present.length);
  return { layout: 'recall', couples, present, wanted };
}

export function read(form: Form, text: string): Reading {
  const { layout, couples, present } = form;
  const typed = (layout === 'places' ? readPlaces : readNumbers)(text, couples);
  const good = typed.filter(({ entryId }) => entryId);
  if (layout === 'places') good.sort((a, b) => Number(a.text) - Number(b.text));
  const marks = good.flatMap(({ entryId }) => entryId ?? []);
  const wanted =
    form.wanted +
    present.filter(({ entryId, disqualified }) => disqualified && marks.includes(entryId)).length;
  const full = marks.length === wanted;
  const skipped = layout === 'places' ? good.findIndex(({ text }, n) => Number(text) > n + 1) : -1;

  let doubt;
  if (skipped >= 0) doubt = `Nobody is ${ordinal(skipped + 1)}, so those below move up.`;
  if (layout === 'recall' && !full) doubt = `It recalls ${marks.length}, not ${wanted}.`;
  return {
    typed,
    marks,
    faults: [...new Set(typed.flatMap(({ fault }) => fault ?? []))],
    wanted,
    sound: typed.every(({ entryId, blank }) => entryId ?? blank) && (full || layout === 'recall'),
    doubt,
  };
}

/** The text that reads as these marks. Places can't be written with a couple left out, unless it is disqualified. */
export function write({ layout, present }: Form, marks: string[]): string {
  const named = marks.flatMap((id) => present.find(({ entryId }) => entryId === id) ?? []);
  if (layout !== 'places') return textOf(named.map(({ number }) => number));
  if (present.some((couple) => !couple.disqualified && !named.includes(couple))) return '';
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
    const index = marks.indexOf(entryId);
    if (form.layout === 'recall') return index < 0 ? 'Not recalled' : 'Recalled';
    return index < 0 ? 'Left out' : ordinal(index + 1);
  };
  return form.present
    .map((couple) => ({ couple, first: markOf(first, couple), second: markOf(second, couple) }))
    .filter((row) => row.first !== row.second);
}
