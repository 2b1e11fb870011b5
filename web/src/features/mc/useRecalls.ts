import { useState } from 'react';
import { type Item, itemsOf, latestPostedFirst } from '@/domain/competition/schedule';
import { stillRecalled } from '@/domain/competition/standing';
import { isStandingRecall } from '@/domain/floor/recalls';
import type { Schemas } from '@/shared/api/types';

const KEY = 'floorcraft.mc.read.v1';

/** By round, the numbers as they were read out: a recall that is corrected is to be read again. */
type Read = Partial<Record<string, string>>;

function load(): Read {
  try {
    return { ...(JSON.parse(localStorage.getItem(KEY) ?? '{}') as Read) };
  } catch {
    return {};
  }
}

function save(read: Read): void {
  try {
    localStorage.setItem(KEY, JSON.stringify(read));
  } catch {
    // Storage is refused in some private windows: the ticks then last for this visit.
  }
}

export interface Recall extends Item {
  status: 'unread' | 'corrected' | 'read';
}

const numbersOf = ({ round }: Item) => round.recalled?.join(' ');

/** The recalls still to be danced, oldest first, and which of them this device has ticked off. */
export function useRecalls(schedule: Schemas['Schedule'] | undefined) {
  const [read, setRead] = useState(load);
  const statusOf = (item: Item): Recall['status'] => {
    const said = read[item.round.id];
    if (said === undefined) return 'unread';
    return said === numbersOf(item) ? 'read' : 'corrected';
  };
  const recalls: Recall[] = (schedule ? itemsOf(schedule) : [])
    .filter(
      ({ round }) =>
        schedule && isStandingRecall(schedule, round) && stillRecalled(schedule, round).length > 0,
    )
    .sort((a, b) => latestPostedFirst(b, a))
    .map((item) => ({ ...item, status: statusOf(item) }));

  function tick(item: Item, done: boolean): void {
    const next = { ...read, [item.round.id]: done ? numbersOf(item) : undefined };
    setRead(next);
    save(next);
  }

  return {
    toRead: recalls.filter(({ status }) => status !== 'read'),
    done: recalls.filter(({ status }) => status === 'read').reverse(),
    tick,
  };
}
