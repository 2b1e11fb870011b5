import type { Schemas } from '@/shared/api/types';

interface SwitchGroup {
  title: string;
  help: string;
  switches: { setting: keyof Schemas['Settings']; name: string; help: string }[];
}

/** The event settings that are on or off, as the organizer reads them. */
export const SWITCH_GROUPS = [
  {
    title: 'Running the day',
    help: 'What is done for you as the schedule changes.',
    switches: [
      {
        setting: 'autoAssignTimes',
        name: 'Assign times automatically',
        help: 'Every round gets a planned start. Without this, only times typed by hand are planned.',
      },
      {
        setting: 'dontReorderAfterAddRemoveRounds',
        name: 'Keep indexes when rounds are added or deleted',
        help: 'Printed schedules stay right: a round added after 12 is 12.5, and a deleted one leaves a gap.',
      },
      {
        setting: 'cascadeCheckin',
        name: 'Cascade check-in',
        help: 'A couple checked in for one round is checked in for those that they dance straight after it.',
      },
    ],
  },
  {
    title: 'Lists of rounds',
    help: 'How rounds appear to staff, to the public and on the big screens.',
    switches: [
      {
        setting: 'showScheduleIndex',
        name: 'Show schedule indexes',
        help: 'Each round carries its number in the running order.',
      },
      {
        setting: 'hideLevelIcons',
        name: 'Hide level icons',
        help: 'Rounds are listed without the small mark of their level.',
      },
      {
        setting: 'highlightOtherRoundsInEvent',
        name: 'Highlight an event’s other rounds',
        help: 'Choosing a round marks the rest of its event.',
      },
      {
        setting: 'hideLiveSchedule',
        name: 'Hide the live schedule',
        help: 'Public pages and big screens show nothing beyond now and next.',
      },
    ],
  },
  {
    title: 'Schedule editor',
    help: 'Once the schedule is settled, put these out of reach.',
    switches: [
      {
        setting: 'hideGenerateRoundsButton',
        name: 'Hide the Generate rounds button',
        help: 'Rounds can still be added one at a time.',
      },
      {
        setting: 'hideClearRoundsButton',
        name: 'Hide the Clear rounds button',
        help: 'Rounds can still be deleted one at a time.',
      },
    ],
  },
] as const satisfies SwitchGroup[];

export type SwitchName = (typeof SWITCH_GROUPS)[number]['switches'][number]['setting'];

export const SWITCH_NAMES: SwitchName[] = SWITCH_GROUPS.flatMap(({ switches }) =>
  switches.map(({ setting }) => setting),
);
