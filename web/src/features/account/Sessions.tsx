import { api, unwrap } from '@/shared/api/client';
import { queries } from '@/shared/api/queries';
import { useWrite } from '@/shared/form/useWrite';
import { localDay } from '@/shared/time/localDay';
import { Badge } from '@/shared/ui/Badge';
import { Button } from '@/shared/ui/Button';
import { Section } from '@/shared/ui/Page';
import { Awaiting, Notice } from '@/shared/ui/States';
import styles from './account.module.css';
import { accountChanged } from './api';
import { deviceName } from './deviceName';
import { Setting, Settings } from './Setting';

const MOMENT = new Intl.DateTimeFormat('en-US', { dateStyle: 'medium', timeStyle: 'short' });

export function Sessions() {
  const sessions = queries.useQuery('get', '/api/v1/account/sessions');
  const end = useWrite(
    (sessionId: string | null) =>
      unwrap(
        sessionId
          ? api.DELETE('/api/v1/account/sessions/{sessionId}', { params: { path: { sessionId } } })
          : api.DELETE('/api/v1/account/sessions'),
      ),
    { refresh: accountChanged },
  );
  const listed = [...(sessions.data ?? [])].sort((a, b) => Number(b.current) - Number(a.current));

  return (
    <Section title="Your devices">
      {!sessions.data ? (
        <Awaiting query={sessions} />
      ) : (
        <Settings>
          {listed.map(({ id, userAgent, sites, signedInAt, activeAt, current }) => (
            <Setting
              key={id}
              name={
                <>
                  {deviceName(userAgent)} {current && <Badge tone="accent">This one</Badge>}
                </>
              }
              state={
                <>
                  Signed in {localDay(signedInAt)}
                  {!current && `, last seen ${MOMENT.format(new Date(activeAt))}`}
                  <br />
                  {sites.join(', ')}
                </>
              }
              actions={
                !current && (
                  <Button size="small" disabled={end.busy} onClick={() => end.run(id)}>
                    Sign out<span className="visually-hidden"> {deviceName(userAgent)}</span>
                  </Button>
                )
              }
            />
          ))}
        </Settings>
      )}
      {end.error && <Notice tone="bad">{end.failure}</Notice>}
      {listed.length > 2 && (
        <Button className={styles.all} busy={end.busy} onClick={() => end.run(null)}>
          Sign out all other devices
        </Button>
      )}
    </Section>
  );
}
