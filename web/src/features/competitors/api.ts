import { useQuery } from '@tanstack/react-query';
import { rosterQuery } from '@/domain/entries/queries';
import { queries } from '@/shared/api/queries';
import type { Schemas } from '@/shared/api/types';

export type Person = Schemas['Person'];
export type RosterRow = Schemas['RosterRow'];

const peopleOf = ({ people }: { people: RosterRow[] }) => people;

/** Dancers and captains change these from elsewhere, and the public stream does not carry them. */
const POLLED = { refetchInterval: 30_000 };

export const useRoster = () => useQuery({ ...rosterQuery, ...POLLED, select: peopleOf });
export const useUnconfirmed = () => queries.useQuery('get', '/api/v1/registrations', {}, POLLED);
export const useDuplicates = () => queries.useQuery('get', '/api/v1/duplicates', {}, POLLED);
export const useClaims = () => queries.useQuery('get', '/api/v1/claims', {}, POLLED);
export const useNumberPlan = () => queries.useQuery('get', '/api/v1/numbers', {}, POLLED);
export const useCaptains = () => queries.useQuery('get', '/api/v1/captains', {}, POLLED);

export const pathOf = ({ id }: Pick<Person, 'id'>) => ({ path: { personId: id } });
