import { useState } from 'react';
import { roleTitle } from '@/domain/competition/roles';
import { queries } from '@/shared/api/queries';
import type { Schemas } from '@/shared/api/types';
import { ConfirmDialog } from '@/shared/form/ConfirmDialog';
import { localDay } from '@/shared/time/localDay';
import { Section } from '@/shared/ui/AdminPage';
import { Badge } from '@/shared/ui/Badge';
import { Button } from '@/shared/ui/Button';
import { Awaiting } from '@/shared/ui/States';
import { revokeToken, staffChanged } from './api';
import { NewTokenDialog, SecretDialog } from './NewTokenDialog';
import styles from './staff.module.css';

type Token = Schemas['ApiToken'];

export function Tokens() {
  const tokens = queries.useQuery('get', '/api/v1/tokens');
  const [creating, setCreating] = useState(false);
  const [secret, setSecret] = useState<string>();
  const [revoking, setRevoking] = useState<Token>();
  return (
    <Section
      title="API tokens"
      lead="A token lets a script act in one role. Most competitions need none."
      actions={
        <Button size="small" onClick={() => setCreating(true)}>
          New token
        </Button>
      }
    >
      {!tokens.data && <Awaiting query={tokens} />}
      {tokens.data && tokens.data.length > 0 && (
        <ul className={styles.rows}>
          {tokens.data.map((token) => (
            <li key={token.id}>
              <div className={styles.who}>
                <strong>{token.name}</strong>
                <p>Made on {localDay(token.createdAt)}</p>
              </div>
              <div className={styles.badges}>
                <Badge>{roleTitle(token.role)}</Badge>
              </div>
              <div className={styles.buttons}>
                <Button size="small" variant="quiet" onClick={() => setRevoking(token)}>
                  Revoke<span className="visually-hidden"> {token.name}</span>
                </Button>
              </div>
            </li>
          ))}
        </ul>
      )}
      {creating && (
        <NewTokenDialog
          onClose={() => setCreating(false)}
          onCreated={(secret) => {
            setCreating(false);
            setSecret(secret);
          }}
        />
      )}
      {secret && <SecretDialog secret={secret} onClose={() => setSecret(undefined)} />}
      {revoking && (
        <ConfirmDialog
          title={`Revoke ${revoking.name}`}
          submitLabel="Revoke"
          danger
          write={() => revokeToken(revoking.id)}
          refresh={staffChanged}
          onClose={() => setRevoking(undefined)}
        >
          <p>Scripts that use this token stop working at once, and it can’t be brought back.</p>
        </ConfirmDialog>
      )}
    </Section>
  );
}
