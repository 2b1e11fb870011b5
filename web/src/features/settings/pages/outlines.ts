import type { Schemas } from '@/shared/api/types';

export interface PageKind {
  key: Schemas['Page']['key'];
  name: string;
  path: string;
  /** What the site already puts on this page, so that nobody types it twice. */
  help: string;
  /** What only the host can know is a prompt in square brackets, never a guess. */
  outline: string;
}

export const PAGES = [
  {
    key: 'home',
    name: 'Home',
    path: '/',
    help: 'Your welcome, under the name and dates on the front page.',
    outline: `## Welcome

We’re delighted to invite you to our competition. Whether this is your first time on the floor or your fiftieth, we can’t wait to see you dance.

## Before you come

- See [what is danced](/details), and read [the rules](/rules).
- Find your way to [the venue](/venue).
- On the day, [follow live](/live) to see your recalls and when you dance next.

Any questions? [Get in touch](/contact).
`,
  },
  {
    key: 'details',
    name: 'Details',
    path: '/details',
    help: 'The site adds your events and deadlines below this text.',
    outline: `## The day

| Time | What |
| --- | --- |
| [Time] | Doors open and check-in |
| [Time] | Dancing begins |
| [Time] | Awards |

## Fees

[What students and adults pay, and how to pay]

## Spectators

[The price of a ticket, and where to get one]
`,
  },
  {
    key: 'rules',
    name: 'Rules',
    path: '/rules',
    help: 'Settle eligibility, syllabus and costume before anyone has to ask.',
    outline: `## Who may enter

[Students only or all amateurs, and who counts as a newcomer]

## Levels

[How many levels a couple may dance in each style]

## Syllabus

[Which syllabus applies, and what happens after a warning]

## Costume

[What may be worn at each level, and any rule on shoes]

## Judging

Finals are decided by the Skating System.
`,
  },
  {
    key: 'venue',
    name: 'Venue',
    path: '/venue',
    help: 'The site adds your location and a link to a map above this text.',
    outline: `## Getting here

[The street address, the right entrance, and the nearest bus or train]

## Parking

[Where, and what it costs]

## Access

[Step-free routes, changing rooms and toilets]

## Food and lodging

[What is nearby, and whether you can host visiting teams]
`,
  },
  {
    key: 'contact',
    name: 'Contact',
    path: '/contact',
    help: 'The site adds your contact email, links and organizers.',
    outline: `## Before the day

[Whom to ask about entries, payment and lodging]

## On the day

[Where the front desk is, and how to reach it]
`,
  },
  {
    key: 'about',
    name: 'About',
    path: '/about',
    help: 'The site adds your judges, officials and organizers below this text.',
    outline: `## Our team

[Who you are, and how long you have hosted this competition]

## Thank you

[Your sponsors and volunteers]
`,
  },
] as const satisfies PageKind[];

/** The outline's prompts that are still in the text. */
export function promptsLeft({ outline }: PageKind, markdown: string): number {
  const prompts = new Set(outline.match(/\[[^\]]+\](?!\()/g));
  return [...prompts].reduce((left, prompt) => left + markdown.split(prompt).length - 1, 0);
}
