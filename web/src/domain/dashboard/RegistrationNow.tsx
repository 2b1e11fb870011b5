import { useQuery } from '@tanstack/react-query';
import { api, unwrap } from '@/shared/api/client';
import { messageOf } from '@/shared/api/problem';
import type { Schemas } from '@/shared/api/types';
import { Badge } from '@/shared/ui/Badge';
import { explain } from './registration';
import styles from './RegistrationNow.module.css';

export function RegistrationNow({ competition }: { competition: Schemas['Competition'] }) {
  const { data, error } = useQuery({
    queryKey: ['registration', competition],
    queryFn: () => unwrap(api.GET('/api/v1/registration')),
    refetchInterval: 30_000,
  });
  const open = data?.open && !competition.archived;
  return (
    <div role="status" className={styles.now}>
      {data ? (
        <>
          <Badge tone={open ? 'good' : 'warn'}>Registration is {open ? 'open' : 'closed'}</Badge>
          <p>{explain(data, competition)}</p>
        </>
      ) : (
        <p>{error ? messageOf(error) : 'Checking registration…'}</p>
      )}
    </div>
  );
}
