import type { EntryId, JudgeRound, Marks, Slot } from '../types';

type Field = Pick<JudgeRound, 'isFinal' | 'couples'>;

/** The round as it is for one card: without the couples who miss that dance or are disqualified. */
export function fieldOf(round: JudgeRound, slot: Slot): JudgeRound {
  const out = outOf(slot);
  return { ...round, couples: round.couples.filter(({ entryId }) => !out.has(entryId)) };
}

export type WhyOut = Map<EntryId, 'withdrew' | 'disqualified'>;

/** The couples of the round whom this card does not mark, each with why. */
export function outOf({ withdrawn, disqualified }: Slot): WhyOut {
  const out: WhyOut = new Map();
  // A round that an earlier version stored has no such lists.
  for (const entryId of withdrawn ?? []) out.set(entryId, 'withdrew');
  for (const entryId of disqualified ?? []) out.set(entryId, 'disqualified');
  return out;
}

/** The marks that count in the round as it is now: scratched couples drop out, and places close up. */
export function standingMarks(marks: Marks, { couples }: Field): Marks {
  const present = new Set(couples.map(({ entryId }) => entryId));
  const standing = marks.filter((mark) => mark === null || present.has(mark));
  while (standing.length > couples.length && standing.includes(null)) {
    standing.splice(standing.lastIndexOf(null), 1);
  }
  return standing;
}

export function given(marks: Marks): EntryId[] {
  return marks.filter((mark) => mark !== null);
}

/** The place that the next tap in a final gives. */
export function nextPlace(marks: Marks): number {
  return (marks.includes(null) ? marks.indexOf(null) : marks.length) + 1;
}

/**
 * In a final, a tap gives the best open place or takes one back, and moves nobody else.
 * Recalls of scratched couples are left in, so that undoing the scratch restores them.
 */
export function tap(marks: Marks, entryId: EntryId, field: Field): Marks {
  if (!field.isFinal) {
    return marks.includes(entryId) ? marks.filter((mark) => mark !== entryId) : [...marks, entryId];
  }
  const places = [...standingMarks(marks, field)];
  if (places.includes(entryId)) places[places.indexOf(entryId)] = null;
  else places[nextPlace(places) - 1] = entryId;
  while (places.at(-1) === null) places.pop();
  return places;
}

export function sameMarks(a: Marks, b: Marks, isFinal: boolean): boolean {
  if (a.length !== b.length) return false;
  if (isFinal) return a.every((mark, index) => mark === b[index]);
  const recalled = new Set(b);
  return a.every((mark) => recalled.has(mark));
}

/** How many marks a full card has. */
export function wanted({ isFinal, recallSize, couples }: JudgeRound): number {
  return isFinal ? couples.length : Math.min(recallSize ?? couples.length, couples.length);
}
