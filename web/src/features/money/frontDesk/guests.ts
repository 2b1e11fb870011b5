import type { Schemas } from '@/shared/api/types';
import { fold, matcher } from '@/shared/text/search';

type Row = Schemas['RosterRow'];

/** A dancer as the desk looks them up. */
export interface Guest extends Row {
  name: string;
  /** The numbers of the leads that they follow. */
  follows: number[];
  /** Their names, and then with their school, as searches compare them. */
  names: string[];
  text: string;
}

export function guestsOf(rows: Row[], couples: Schemas['Partnership'][]): Guest[] {
  const following = new Map<string, Set<number>>();
  for (const { follow, number } of couples) {
    if (follow && number) following.set(follow.id, new Set(following.get(follow.id)).add(number));
  }
  return rows.map((row) => {
    const { id, firstName, lastName, number, school } = row.person;
    const name = `${firstName} ${lastName}`.trim() || `Number ${number}`;
    const follows = [...(following.get(id) ?? [])];
    return {
      ...row,
      name,
      follows,
      names: fold(name).split(' '),
      text: fold(`${name} ${school ?? ''}`),
    };
  });
}

/** The best match comes first, since Enter checks that one in. */
export function find(guests: Guest[], query: string): Guest[] {
  const typed = fold(query).trim();
  if (!typed) return [];
  const matches = matcher(typed);
  if (/^\d+$/.test(typed)) {
    // Whole numbers only: 10 must not check in 101.
    const number = Number(typed);
    return [
      ...guests.filter(({ person }) => person.number === number),
      ...guests.filter(({ follows }) => follows.includes(number)),
    ];
  }
  const words = typed.split(/\s+/);
  const rank = ({ names }: Guest) => {
    if (words.every((word) => names.includes(word))) return 0;
    return words.every((word) => names.some((part) => part.startsWith(word))) ? 1 : 2;
  };
  return guests
    .filter(({ text }) => matches(text))
    .map((guest) => ({ guest, rank: rank(guest) }))
    .sort((a, b) => a.rank - b.rank)
    .map(({ guest }) => guest);
}

/** What is left of a dancer's own share, which is nothing once their whole invoice is paid. */
export function shareOf({ balance, payerBalance }: Guest): number {
  return Math.max(0, Math.min(balance, payerBalance));
}
