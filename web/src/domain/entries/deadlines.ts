import type { Schemas } from '@/shared/api/types';

export interface Deadline {
  name: string;
  at: string;
  passed: boolean;
}

type Dates = Pick<
  Schemas['Competition'],
  'dateRegistrationEarly' | 'dateRegistrationOpen' | 'dateRegistrationClosed' | 'registrationStatus'
>;

/** The deadlines in order, less any that the organizers' own status contradicts. */
export function deadlinesOf(competition: Dates, now: string): Deadline[] {
  const { registrationStatus: status, dateRegistrationClosed: close } = competition;
  if (status === 'CLOSED') return [];
  const regular = competition.dateRegistrationOpen;
  return [
    {
      name: 'Early registration',
      at: status === 'OPEN' ? null : competition.dateRegistrationEarly,
    },
    { name: 'Regular registration', at: regular },
    {
      name: (regular ?? competition.dateRegistrationEarly) ? 'Late registration' : 'Registration',
      at: close === regular ? null : close,
    },
  ]
    .flatMap(({ name, at }) => (at ? [{ name, at, passed: at <= now }] : []))
    .filter(({ passed }) => !(status && passed));
}

const OPEN: Record<Schemas['Registration']['phase'], string> = {
  pending: 'Registration is open',
  early: 'Early registration is open',
  normal: 'Registration is open',
  late: 'Late registration is open',
};

export function headline({ open, phase }: Schemas['Registration']): string {
  return open ? OPEN[phase] : 'Registration is closed';
}
