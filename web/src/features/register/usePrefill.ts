import { type DetailsDraft, guessNames } from '@/domain/entries/form/draft';
import { queries } from '@/shared/api/queries';
import { useSession } from '@/shared/api/session';
import type { Schemas } from '@/shared/api/types';

function detailsOf(profile: Schemas['DancerProfile']): Partial<DetailsDraft> {
  const { firstName, lastName, school, pronunciation, levels } = profile;
  return { firstName, lastName, school: school ?? '', pronunciation, levels };
}

/** What is known of someone signed in and not yet entered. If it fails, they can still type. */
export function usePrefill(me: Schemas['Me'] | undefined) {
  const email = me?.dancers.length === 0 ? me.email : null;
  const profile = queries.useQuery(
    'get',
    '/api/v1/record/profile',
    {},
    {
      select: detailsOf,
      enabled: email !== null,
      retry: false,
    },
  );
  const session = useSession();
  const names = profile.data?.firstName ? undefined : guessNames(session.data?.account?.name);
  return {
    loading: email !== null && [profile, session].some((it) => it.isLoading && !it.isFetched),
    known: email === null ? undefined : { ...profile.data, ...names, email },
  };
}
