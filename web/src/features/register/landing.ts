import { meQuery, teamQuery } from '@/domain/entries/queries';
import { queryClient } from '@/shared/api/queryClient';

/** Where a sign-in link leads: to a request that waits for an answer, or else a captain to their team. */
export async function landingPath(): Promise<string> {
  const { dancers, teams } = await queryClient.fetchQuery(meQuery);
  const asked = dancers.find(({ requests }) =>
    requests.some(({ state, direction }) => state === 'waiting' && direction === 'received'),
  );
  if (asked && asked !== dancers[0]) return `/updateEntries?dancer=${asked.person.id}`;
  if (asked || teams.length === 0) return '/updateEntries';
  if (teams.length === 1) return '/team';
  const loaded = await Promise.all(
    teams.map(({ schoolId }) => queryClient.fetchQuery(teamQuery(schoolId))),
  );
  const waiting = loaded.find(({ requests }) => requests.length > 0);
  return waiting ? `/team?school=${waiting.schoolId}` : '/team';
}
