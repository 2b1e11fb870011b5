import type { Schemas } from '@/shared/api/types';

const WALL = new Intl.DateTimeFormat('en-US', {
  dateStyle: 'full',
  timeStyle: 'short',
  timeZone: 'UTC',
});

/** A time on the competition's own clock, which reads the same wherever the organizer is. */
export function deadlineInWords(deadline: string): string {
  const time = new Date(`${deadline}Z`);
  return Number.isNaN(time.getTime()) ? deadline : WALL.format(time);
}

const OVERRIDES = {
  EARLY: 'You are keeping it early, whatever the deadlines say.',
  OPEN: 'You are keeping it open, whatever the deadlines say.',
  CLOSED: 'You closed it, whatever the deadlines say.',
};

/** Why the server says what it says, and what comes next. */
export function explain(
  { open, phase, closedBecause }: Schemas['Registration'],
  competition: Schemas['Competition'],
): string {
  const { dateRegistrationEarly: early, dateRegistrationOpen: regular } = competition;
  const { dateRegistrationClosed: close, registrationStatus: status } = competition;
  if (competition.archived) return 'The competition is archived.';
  if (competition.lent) return 'The competition is on a laptop.';
  if (closedBecause === 'over') return 'The competition’s last day has passed.';
  if (closedBecause === 'notOpenYet') {
    const at = competition.opening?.at;
    return at
      ? `It opens on ${deadlineInWords(at)}, and is listed in the directory from then.`
      : 'Until you open the competition, it takes no entries and is not in the directory.';
  }
  if (status) return OVERRIDES[status];
  if (!open) return close ? `It closed on ${deadlineInWords(close)}.` : '';
  if (phase === 'early' && early) return `Entries are early until ${deadlineInWords(early)}.`;
  if (phase === 'normal' && regular)
    return `The regular period ends on ${deadlineInWords(regular)}.`;
  const late = phase === 'late' ? 'Entries now count as late. ' : '';
  return late + (close ? `It closes on ${deadlineInWords(close)}.` : 'No closing date is set.');
}
