import type { Partnership } from '@/domain/competition/couples';
import type { Followed } from '@/domain/competition/following';
import { fold, matcher } from '@/shared/text/search';

export interface Candidate {
  key: string;
  who: Followed;
  numbers: number[];
  name: string;
  detail: string;
  folded: string;
}

/** Every number, dancer and school that someone could follow. */
export function candidatesOf(couples: Partnership[]) {
  const numbers = new Map<number, Candidate>();
  const dancers = new Map<string, Candidate>();
  const schools = new Map<string, Candidate>();
  for (const { number, lead, follow } of couples) {
    if (number != null) {
      const partner = follow?.name ?? 'TBA';
      const known = numbers.get(number);
      if (known) known.detail += `, ${partner}`;
      else {
        const key = String(number);
        numbers.set(number, {
          key,
          who: { number },
          numbers: [number],
          name: lead?.name ?? 'TBA',
          detail: `with ${partner}`,
          folded: key,
        });
      }
    }
    for (const dancer of [lead, follow]) {
      if (!dancer?.name.trim()) continue;
      const { id, name, school } = dancer;
      const candidate = dancers.get(id) ?? {
        key: id,
        who: { dancerId: id },
        numbers: [],
        name,
        detail: school ?? '',
        folded: fold(name),
      };
      if (number != null && !candidate.numbers.includes(number)) candidate.numbers.push(number);
      dancers.set(id, candidate);
      if (school && !schools.has(school)) {
        schools.set(school, {
          key: `school ${school}`,
          who: { school },
          numbers: [],
          name: school,
          detail: 'The whole school',
          folded: fold(school),
        });
      }
    }
  }
  return {
    numbers: [...numbers].sort(([a], [b]) => a - b).map(([, candidate]) => candidate),
    named: [...dancers.values(), ...schools.values()].sort((a, b) =>
      a.folded < b.folded ? -1 : 1,
    ),
  };
}

/** Digits find numbers, the exact one first; anything else finds names, those that start so first. */
export function search(
  { numbers, named }: ReturnType<typeof candidatesOf>,
  query: string,
): Candidate[] {
  const text = fold(query).trim();
  if (!text) return [];
  if (/^\d+$/.test(text)) return numbers.filter(({ key }) => key.startsWith(String(Number(text))));
  const matches = matcher(text);
  const starts = ({ folded }: Candidate) => Number(` ${folded}`.includes(` ${text}`));
  return named.filter(({ folded }) => matches(folded)).sort((a, b) => starts(b) - starts(a));
}
