import { dancing, isFinal, isToCome, type Round } from '@/domain/competition/schedule';
import type { Show } from '../api';

export interface Mode {
  mode: Show['mode'];
  name: string;
  about: string;
  /** For a mode that can be held on one round: which ones, and what it shows otherwise. */
  rounds?: { natural: string; offers: (round: Round) => boolean };
  everyFloor?: boolean;
}

export const MODES: Mode[] = [
  {
    mode: 'auto',
    name: 'Automatic',
    about: 'Recalls as they are posted, awards as they are announced, and what is on next.',
  },
  { mode: 'nowNext', name: 'Now and next', about: 'The round on the floor, and those after it.' },
  {
    mode: 'recalls',
    name: 'Recalls',
    about: 'The numbers recalled, until they dance again.',
    rounds: {
      natural: 'The latest recalls',
      offers: (round) => round.state === 'posted' && !isFinal(round),
    },
  },
  {
    mode: 'heats',
    name: 'Heat lists',
    about: 'Who dances in which heat.',
    rounds: {
      natural: 'On the floor, and next',
      offers: (round) =>
        (isToCome(round) || round.state === 'running') && dancing(round).length > 0,
    },
  },
  { mode: 'schedule', name: 'Schedule', about: 'What is to come, with estimated times.' },
  {
    mode: 'awards',
    name: 'Awards',
    about: 'Each place appears as it is announced.',
    rounds: {
      natural: 'Follow the announcements',
      offers: (round) => round.state === 'posted' && isFinal(round),
    },
  },
  { mode: 'message', name: 'Message', about: 'Your own words.', everyFloor: true },
  { mode: 'qr', name: 'QR code', about: 'A code that opens this site.', everyFloor: true },
];
