import { useQueries, useQuery } from '@tanstack/react-query';
import { useMemo } from 'react';
import { useCan } from '@/shared/api/session';
import type { Schemas } from '@/shared/api/types';
import { fold } from '@/shared/text/search';
import { competitorsQuery, meQuery, rosterQuery, teamQuery } from '../queries';
import { fullName } from '../words';

const peopleIn = (results: { data?: { people: Schemas['RosterRow'][] } }[]) =>
  results.flatMap(({ data }) => data?.people.map(({ person }) => person) ?? []);

/** Who can be chosen as a partner. Admins and captains also know of people with no entry yet. */
export function useCandidates() {
  const admin = useCan('organize');
  const teams = useQuery(meQuery).data?.teams ?? [];
  const competitors = useQuery(competitorsQuery);
  const roster = useQuery({ ...rosterQuery, enabled: admin });
  // A disabled query still gives what is cached, such as the roster of an admin who has signed out.
  const everyone = admin ? roster.data : undefined;
  const teammates = useQueries({
    queries: admin ? [] : teams.map(({ schoolId }) => teamQuery(schoolId)),
    combine: peopleIn,
  });

  const entered = competitors.data?.competitors;
  const candidates = useMemo(() => {
    if (!entered) return undefined;
    const own = everyone?.people.map(({ person }) => person) ?? teammates;
    const byId = new Map([...own, ...entered].map((person) => [person.id, person]));
    return [...byId.values()]
      .map((person) => ({ id: person.id, name: fullName(person), school: person.school }))
      .filter(({ name }) => name)
      .map((dancer) => ({ dancer, folded: fold(`${dancer.name} ${dancer.school ?? ''}`) }));
  }, [everyone, teammates, entered]);
  return { candidates, error: competitors.error };
}
