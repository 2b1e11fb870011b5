import { uuid } from '@/shared/api/uuid';
import { fold } from '@/shared/text/search';
import type { Draft } from './draft';

export interface StartingPoint {
  name: string;
  help: string;
  categories: [name: string, early: string, regular: string, late: string][];
  rest: Partial<Draft>;
}

export const STARTING_POINTS: StartingPoint[] = [
  {
    name: 'Pay by the event',
    help: 'Students and adults pay for a first event, a little for two more, and the rest are free.',
    categories: [
      ['Student', '30', '40', '55'],
      ['Adult', '45', '55', '70'],
    ],
    rest: { extraEntries: ['10', '10'] },
  },
  {
    name: 'Flat fee by category',
    help: 'Students, newcomers and adults each pay one fee, with a little more for two levels.',
    categories: [
      ['Student', '40', '45', '55'],
      ['Newcomer', '30', '35', '45'],
      ['Adult', '50', '55', '65'],
    ],
    rest: { secondLevel: '10' },
  },
  {
    name: 'One fee for everyone',
    help: 'Half price for Nightclub only, a discount for volunteers, and spectator tickets.',
    categories: [['Dancer', '30', '40', '40']],
    rest: {
      singleStyles: [{ style: 'Nightclub', percent: '50' }],
      discounts: [{ id: 'volunteer', name: 'Volunteer', amount: '10', percent: '' }],
      tickets: [{ id: 'spectator', name: 'Spectator', price: '5' }],
    },
  },
];

export const newId = () => uuid().slice(0, 8);

/**
 * Replaces the entry fees. Dancers point at categories and discounts, so a category of the same
 * name keeps its id, and discounts and tickets that are already listed stay.
 */
export function startFrom({ categories, rest }: StartingPoint, draft: Draft): Draft {
  const idOf = (name: string) => draft.categories.find((old) => fold(old.name) === fold(name))?.id;
  return {
    ...draft,
    extraEntries: [],
    furtherEntries: '',
    secondLevel: '',
    singleStyles: [],
    ...rest,
    ...(draft.discounts.length > 0 && { discounts: draft.discounts }),
    ...(draft.tickets.length > 0 && { tickets: draft.tickets }),
    categories: categories.map(([name, early, regular, late]) => ({
      id: idOf(name) ?? newId(),
      name,
      early,
      regular,
      late,
    })),
  };
}
