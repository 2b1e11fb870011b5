import { messageOf } from '@/shared/api/problem';
import { queries } from '@/shared/api/queries';
import type { Schemas } from '@/shared/api/types';
import { Badge } from '@/shared/ui/Badge';
import { explain } from './registration';
import styles from './RegistrationNow.module.css';

export function RegistrationNow({ competition }: { competition: Schemas['Competition'] }) {
  const { data, error } = queries.useQuery(
    'get',
    '/api/v1/registration',
    // Not sent. As part of the query's key, it has the answer fetched again when a setting changes.
    { competition },
    { refetchInterval: 30_000 },
  );
  const open = data?.open && !competition.archived;
  const state = open ? 'open' : data?.closedBecause === 'notOpenYet' ? 'not open yet' : 'closed';
  return (
    <div role="status" className={styles.now}>
      {data ? (
        <>
          <Badge tone={open ? 'good' : 'warn'}>Registration is {state}</Badge>
          <p>{explain(data, competition)}</p>
        </>
      ) : (
        <p>{error ? messageOf(error) : 'Checking registration…'}</p>
      )}
    </div>
  );
}
