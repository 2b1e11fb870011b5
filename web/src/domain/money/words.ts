import { useMemo } from 'react';
import { useCompetition } from '@/domain/competition/queries';
import type { Schemas } from '@/shared/api/types';
import { inZone } from '@/shared/time/clock';

type Line = Schemas['LedgerLine'];
export type Method = NonNullable<Line['method']>;

export const METHOD_NAMES: Record<Method, string> = {
  cash: 'Cash',
  cheque: 'Check',
  card: 'Card',
  transfer: 'Transfer',
  other: 'Other',
};

const KIND_NAMES: Record<Line['kind'], string> = {
  adjustment: 'Adjustment',
  payment: 'Payment',
  refund: 'Refund',
  ticket: 'Tickets',
};

/** 'Payment by check'. */
export function lineName({ kind, method }: Line): string {
  const how = method && method !== 'other' ? ` by ${METHOD_NAMES[method].toLowerCase()}` : '';
  return KIND_NAMES[kind] + how;
}

/** Writes the day that a moment falls on at the competition. */
export function useDay(): (moment: string | number) => string {
  const timeZone = useCompetition().data?.timeZone ?? 'UTC';
  return useMemo(() => {
    const format = inZone('en-US', timeZone, { dateStyle: 'medium' });
    return (moment) => format.format(new Date(moment));
  }, [timeZone]);
}
