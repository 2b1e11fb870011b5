import { api, unwrap } from '@/shared/api/client';
import { messageOf } from '@/shared/api/problem';
import { useWrite } from '@/shared/form/useWrite';
import { Section } from '@/shared/ui/AdminPage';
import { Button } from '@/shared/ui/Button';
import { Notice } from '@/shared/ui/States';
import styles from './archive.module.css';

const makeToken = () =>
  unwrap(api.POST('/api/v1/tokens', { body: { name: 'Laptop', role: 'admin' } }));

export function Lend({ slug }: { slug: string }) {
  const token = useWrite(makeToken, { label: () => 'Make the laptop’s command' });
  return (
    <Section
      title="Lend it to a laptop"
      lead="For a venue with poor internet or none. A laptop and a wifi router can run the whole day, judges’ phones included."
    >
      <ol className={styles.steps}>
        <li>
          On a laptop that has Floorcraft and internet, run one command. This site then turns
          read-only, and takes no entries or payments.
          {token.answer ? (
            <>
              <code>
                floorcraft lend {location.origin} {token.answer.secret}
              </code>
              <small>It holds an admin’s token, so keep it private. Revoke it under Staff.</small>
            </>
          ) : (
            <Button size="small" busy={token.busy} onClick={() => token.run()}>
              Make the command
            </Button>
          )}
          {token.error && <Notice tone="bad">{messageOf(token.error)}</Notice>}
        </li>
        <li>
          Start it on the venue’s network. Then invite your staff, and print the judges’ sign-ins,
          from there. Whenever the laptop has internet, this site follows it.
          <code>floorcraft serve --competition {slug} --listen 0.0.0.0:8080</code>
        </li>
        <li>Afterward, choose Give it back on this same screen of the laptop.</li>
      </ol>
    </Section>
  );
}
