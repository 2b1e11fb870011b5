import { useState } from 'react';
import { type Provider, PROVIDER_NAMES } from '@/domain/signIn/providers';
import { Reauthenticate } from '@/domain/signIn/Reauthenticate';
import { prefersPopup, useProvider } from '@/domain/signIn/useProvider';
import { useSensitive } from '@/domain/signIn/useSensitive';
import { api, unwrap } from '@/shared/api/client';
import type { Schemas } from '@/shared/api/types';
import { useWrite } from '@/shared/form/useWrite';
import { localDay } from '@/shared/time/localDay';
import { Button } from '@/shared/ui/Button';
import { accountChanged } from './api';
import { Setting } from './Setting';
import { useVerification } from './useVerification';

interface Props {
  provider: Provider;
  account: Schemas['AccountDetails'];
}

export function Identity({ provider, account }: Props) {
  const name = PROVIDER_NAMES[provider];
  const linked = account.identities.find((identity) => identity.provider === provider);
  const { obstacle } = useVerification(account);
  const [proving, setProving] = useState(false);
  const { start, notice } = useProvider({
    intent: 'link',
    next: '/account',
    onDone: () => void accountChanged(),
    // If the sign-in grew too old while the page was open, the next press asks to sign in again.
    onFailure: () => void accountChanged(),
  });
  const { run, dialog } = useSensitive();
  const params = { path: { provider } };
  const unlink = useWrite(
    () => run(() => unwrap(api.DELETE('/api/v1/account/identities/{provider}', { params }))),
    { refresh: accountChanged },
  );
  const link = () => start(provider, prefersPopup());
  const label = <span className="visually-hidden"> {name}</span>;

  return (
    <Setting
      name={name}
      state={
        linked
          ? [linked.label, `Linked ${localDay(linked.linkedAt)}`].filter(Boolean).join(' · ')
          : account.emailVerified
            ? 'Not linked'
            : obstacle
      }
      failure={unlink.failure}
      actions={
        linked ? (
          <Button size="small" busy={unlink.busy} onClick={() => unlink.run()}>
            Unlink{label}
          </Button>
        ) : (
          account.emailVerified && (
            <Button
              size="small"
              onClick={() => (account.recentlyAuthenticated ? link() : setProving(true))}
            >
              Link{label}
            </Button>
          )
        )
      }
    >
      {notice}
      {dialog}
      {proving && (
        <Reauthenticate
          onCancel={() => setProving(false)}
          onDone={() => {
            setProving(false);
            void accountChanged();
            link();
          }}
        />
      )}
    </Setting>
  );
}
