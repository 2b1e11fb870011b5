import { useQueries, useQuery } from '@tanstack/react-query';
import { useMemo } from 'react';
import { api, unwrap } from '@/shared/api/client';
import { useCan } from '@/shared/api/session';
import type { Schemas } from '@/shared/api/types';
import { fold } from '@/shared/text/search';
import { competitorsQuery, meQuery } from '../queries';
import { fullName } from '../words';

const peopleOf = ({ people }: { people: Schemas['RosterRow'][] }) =>
  people.map(({ person }) => person);

const together = (results: { data?: Schemas['Person'][] }[]) =>
  results.flatMap(({ data }) => data ?? []);

/** Who can be chosen as a partner. Admins and captains also know of people with no entry yet. */
export function useCandidates() {
  const admin = useCan('organize');
  const teams = useQuery(meQuery).data?.teams ?? [];
  const competitors = useQuery(competitorsQuery);
  const looked = admin ? [null] : teams.map(({ schoolId }) => schoolId);
  const own = useQueries({
    queries: looked.map((schoolId) => ({
      queryKey: ['registry', 'candidates', schoolId],
      queryFn: async () =>
        peopleOf(
          schoolId
            ? await unwrap(api.GET('/api/v1/teams/{schoolId}', { params: { path: { schoolId } } }))
            : await unwrap(api.GET('/api/v1/roster')),
        ),
    })),
    combine: together,
  });

  const entered = competitors.data?.competitors;
  const candidates = useMemo(() => {
    if (!entered) return undefined;
    const byId = new Map([...own, ...entered].map((person) => [person.id, person]));
    return [...byId.values()]
      .map((person) => ({ id: person.id, name: fullName(person), school: person.school }))
      .filter(({ name }) => name)
      .map((dancer) => ({ dancer, folded: fold(`${dancer.name} ${dancer.school ?? ''}`) }));
  }, [own, entered]);
  return { candidates, error: competitors.error };
}
