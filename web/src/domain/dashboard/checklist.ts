import type { Schemas } from '@/shared/api/types';

export type Checklist = Schemas['Dashboard']['checklist'];

interface Step {
  title: string;
  help: string;
  to: string;
}

export const STEPS: Record<Checklist[number]['step'], Step> = {
  details: {
    title: 'Say when and where',
    help: 'Confirm the dates, the place and the time zone, and pick your color.',
    to: '/admin/settings?tab=details',
  },
  pages: {
    title: 'Write a welcome',
    help: 'Start from our outline. Rules and directions can follow later.',
    to: '/admin/settings?tab=pages',
  },
  events: {
    title: 'Choose what is danced',
    help: 'The standard collegiate events take one click, or pick your own.',
    to: '/admin/setup',
  },
  fees: {
    title: 'Set your fees',
    help: 'Dancers see their price as they enter, and each school gets one invoice.',
    to: '/admin/fees',
  },
  judges: {
    title: 'Add your judges',
    help: 'Three or more. Each gets a link for marking on their phone.',
    to: '/admin/officials',
  },
  staff: {
    title: 'Invite your team',
    help: 'A scrutineer to check the marks, and anyone who organizes with you.',
    to: '/admin/staff',
  },
  registration: {
    title: 'Set registration deadlines',
    help: 'We suggest the dates, and it closes by itself.',
    to: '/admin/settings?tab=registration',
  },
  open: {
    title: 'Open the competition',
    help: 'Now, or at a time you set. Until then it is unlisted and takes no entries.',
    to: '/admin/settings?tab=registration&open',
  },
};
