import { useQuery } from '@tanstack/react-query';
import { liveQuery, PUBLIC_AUDIENCES } from '@/domain/live/liveQuery';
import { api, unwrap } from '@/shared/api/client';
import { queryClient } from '@/shared/api/queryClient';
import type { Schemas } from '@/shared/api/types';

export type Screen = Schemas['Screen'];
export type Show = Schemas['Show'];

const screensQuery = liveQuery<Schemas['Screens']>({
  key: ['screens'],
  audiences: PUBLIC_AUDIENCES,
  fetch: (atLeast) => unwrap(api.GET('/api/v1/screens', { params: { query: { atLeast } } })),
  reduce: (snapshot, change) =>
    change.type === 'screens' ? { ...snapshot, screens: change.screens } : snapshot,
});

export const useScreens = () => useQuery(screensQuery);

export const screenPath = ({ key }: Screen) => `/jumbotron?screen=${encodeURIComponent(key)}`;

/** Forgets a round or a floor that has since been removed, which the server would refuse. */
export function withoutRemoved(show: Show, schedule: Schemas['Schedule'] | undefined): Show {
  if (!schedule) return show;
  return {
    ...show,
    roundId: schedule.rounds.find(({ id }) => id === show.roundId)?.id,
    floorId: schedule.floors.find(({ id }) => id === show.floorId)?.id,
  };
}

/** So that the controller shows its own change even while its stream is down. */
export const rereadScreens = () =>
  queryClient.invalidateQueries({ queryKey: screensQuery.queryKey });

const at = ({ id }: Screen) => ({ params: { path: { screenId: id } } });

export const addScreen = (name: string) => unwrap(api.POST('/api/v1/screens', { body: { name } }));

export const changeScreen = (screen: Screen, body: { name?: string; show?: Show }) =>
  unwrap(api.PATCH('/api/v1/screens/{screenId}', { ...at(screen), body }));

export const removeScreen = (screen: Screen) =>
  unwrap(api.DELETE('/api/v1/screens/{screenId}', at(screen)));

export const refreshScreens = () => unwrap(api.POST('/api/v1/screens/refresh'));
