import { localDay } from '@/shared/time/localDay';
import type { Tone } from '@/shared/ui/Badge';
import type { Managed, State } from './api';

/** Each state, and the action that leads to it. */
export const STATES: Record<State, { name: string; tone: Tone; verb: string; effect: string }> = {
  active: {
    name: 'Active',
    tone: 'good',
    verb: 'Restore',
    effect: 'Its site is open and its staff can work, with everything as it was.',
  },
  lent: {
    name: 'On a laptop',
    tone: 'warn',
    verb: 'Lend',
    effect: 'Its admin runs it on a laptop, and its site follows.',
  },
  archived: {
    name: 'Archived',
    tone: 'neutral',
    verb: 'Archive',
    effect: 'Its site and results stay public, and nothing can be changed.',
  },
  suspended: {
    name: 'Suspended',
    tone: 'warn',
    verb: 'Suspend',
    effect: 'Its site and its rehearsal close to everyone, staff included. Nothing is lost.',
  },
  deleting: {
    name: 'Deleted',
    tone: 'bad',
    verb: 'Delete',
    effect: 'It disappears now, and is erased after 30 days unless you restore it.',
  },
};

export const STATE_ORDER: State[] = ['active', 'lent', 'archived', 'suspended', 'deleting'];

export function stateChanged({ fullName, state, deleteAfter }: Managed): string {
  if (state === 'active' || state === 'lent') return `Restored ${fullName}.`;
  const grace = deleteAfter ? ` It can be restored until ${localDay(deleteAfter)}.` : '';
  return `${STATES[state].name} ${fullName}.${grace}`;
}

/** The name that next year's edition probably has. */
export function nextEdition(fullName: string): string {
  return fullName.replace(/\b20\d\d\b/g, (year) => String(Number(year) + 1));
}
