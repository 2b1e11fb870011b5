import { useMutation, useQuery } from '@tanstack/react-query';
import { useState } from 'react';
import { roleTitle } from '@/domain/competition/roles';
import type { Schemas } from '@/shared/api/types';
import { localDay } from '@/shared/time/localDay';
import { Section } from '@/shared/ui/AdminPage';
import { Badge } from '@/shared/ui/Badge';
import { Button } from '@/shared/ui/Button';
import { Dialog } from '@/shared/ui/Dialog';
import { MutationForm } from '@/shared/ui/MutationForm';
import { Awaiting } from '@/shared/ui/States';
import { revokeToken, tokensQuery } from './api';
import { NewTokenDialog } from './NewTokenDialog';
import styles from './staff.module.css';

type Token = Schemas['ApiToken'];

export function Tokens() {
  const tokens = useQuery(tokensQuery);
  const [creating, setCreating] = useState(false);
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
      {creating && <NewTokenDialog onClose={() => setCreating(false)} />}
      {revoking && <RevokeDialog token={revoking} onClose={() => setRevoking(undefined)} />}
    </Section>
  );
}

/** Asks first: only the token's hash is kept, so there could be no undo. */
function RevokeDialog({ token, onClose }: { token: Token; onClose: () => void }) {
  const revoke = useMutation({ mutationFn: () => revokeToken(token.id), onSuccess: onClose });
  return (
    <Dialog title={`Revoke ${token.name}`} onClose={onClose}>
      <MutationForm mutation={revoke} submitLabel="Revoke" danger cancellable>
        <p>Scripts that use this token stop working at once, and it can’t be brought back.</p>
      </MutationForm>
    </Dialog>
  );
}
