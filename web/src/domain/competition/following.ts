import { useMemo, useSyncExternalStore } from 'react';
import { Watchers } from '@/shared/device/watchers';
import type { Partnership } from './couples';
import { useCouples } from './queries';

/** Whoever wears a number, one dancer with every partner, or everyone from a school. */
export type Followed = { number: number } | { dancerId: string } | { school: string };

const KEY = 'floorcraft.following.v2';

function recall(): Followed[] {
  try {
    const stored: unknown = JSON.parse(localStorage.getItem(KEY) ?? '[]');
    return Array.isArray(stored)
      ? stored.filter((who): who is Followed => typeof who === 'object' && who !== null)
      : [];
  } catch {
    return [];
  }
}

let followed = recall();
const watchers = new Watchers();

function keep(next: Followed[]): void {
  followed = next;
  watchers.notify();
  try {
    localStorage.setItem(KEY, JSON.stringify(next));
  } catch {
    // Storage is refused in some private windows: the choice then lasts for this visit.
  }
}

// Otherwise a second tab would write its older list over this one's.
globalThis.addEventListener?.('storage', ({ key }) => {
  if (key !== KEY) return;
  followed = recall();
  watchers.notify();
});

export const keyOf = (who: Followed) => JSON.stringify(who);

const without = (who: Followed) => followed.filter((other) => keyOf(other) !== keyOf(who));

export const follow = (who: Followed) => keep([...without(who), who]);
export const unfollow = (who: Followed) => keep(without(who));

export function includes(who: Followed, { number, lead, follow }: Partnership): boolean {
  if ('number' in who) return number === who.number;
  return [lead, follow].some((dancer) =>
    'school' in who ? dancer?.school === who.school : dancer?.id === who.dancerId,
  );
}

const NOBODY: readonly number[] = [];

/** Whose day this browser follows. */
export function useFollowing() {
  const list = useSyncExternalStore(watchers.add, () => followed);
  const couples = useCouples().data?.couples;
  return useMemo(() => {
    const byEvent = new Map<string, number[]>();
    for (const couple of couples ?? []) {
      if (!list.some((who) => includes(who, couple))) continue;
      for (const id of couple.eventIds) {
        byEvent.set(id, (byEvent.get(id) ?? []).concat(couple.number ?? []));
      }
    }
    const numbersIn = (eventId: string) => byEvent.get(eventId) ?? NOBODY;
    /** For a table that can pick out one couple, and no more. */
    const numberIn = (eventId: string) =>
      numbersIn(eventId).length === 1 ? numbersIn(eventId)[0] : undefined;
    return { followed: list, byEvent, numbersIn, numberIn };
  }, [list, couples]);
}
