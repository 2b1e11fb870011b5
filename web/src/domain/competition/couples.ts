import { useMemo } from 'react';
import type { Schemas } from '@/shared/api/types';
import { useCouples } from './queries';

export type Partnership = Schemas['Partnership'];
export type CoupleLookup = (number: number) => Partnership | undefined;

/** Who wears each number in one event: a lead keeps their number with every partner. */
export function useEventCouples(eventId: string | undefined): CoupleLookup {
  const couples = useCouples().data?.couples;
  return useMemo(() => {
    const entered = couples?.filter(({ eventIds }) => eventId && eventIds.includes(eventId));
    const byNumber = new Map(entered?.map((couple) => [couple.number, couple]));
    return (number) => byNumber.get(number);
  }, [couples, eventId]);
}

type Dancers = Pick<Partnership, 'lead' | 'follow'>;

export function coupleNames(couple: Dancers | undefined): string {
  return couple ? `${couple.lead?.name ?? 'TBA'} & ${couple.follow?.name ?? 'TBA'}` : '';
}

export function coupleSchools(couple: Dancers | undefined): string {
  return [...new Set([couple?.lead?.school, couple?.follow?.school])].filter(Boolean).join(' / ');
}

export const competitorPath = (id: string) => `/competitors/${id}`;
export const schoolPath = (name: string) => `/schools/${encodeURIComponent(name)}`;
