import type { Schemas } from '@/shared/api/types';
import { dayOf, hourOf, zoneName } from '@/shared/time/clock';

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

export function headline({ phase, closedBecause }: Omit<Schemas['Registration'], 'open'>): string {
  if (!closedBecause) return OPEN[phase];
  return closedBecause === 'notOpenYet' ? 'Registration isn’t open yet' : 'Registration is closed';
}

/** When a competition that is not open yet will open, if its organizers have said. */
export function opensWhen({ opening, timeZone }: Schemas['Competition']): string | undefined {
  if (!opening?.at) return undefined;
  const hour = hourOf(opening.at).replace(' ', '\u00a0');
  return `It opens on ${dayOf(opening.at)} at ${hour}, ${zoneName(timeZone)}.`;
}
