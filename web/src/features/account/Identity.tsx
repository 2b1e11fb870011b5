import { useState } from 'react';
import { type Provider, PROVIDER_NAMES } from '@/domain/signIn/providers';
import { Reauthenticate } from '@/domain/signIn/Reauthenticate';
import { popupsSuit, useProvider } from '@/domain/signIn/useProvider';
import { api, unwrap } from '@/shared/api/client';
import type { Schemas } from '@/shared/api/types';
import { localDay } from '@/shared/time/localDay';
import { Button } from '@/shared/ui/Button';
import { Setting } from './Setting';
import { accountChanged, useChange } from './useChange';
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
    // If the sign-in grew too old while the page was open, the next press asks for proof first.
    onFailure: () => void accountChanged(),
  });
  const unlink = useChange(() =>
    unwrap(api.DELETE('/api/v1/account/identities/{provider}', { params: { path: { provider } } })),
  );
  const link = () => start(provider, popupsSuit());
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
      error={unlink.error}
      actions={
        linked ? (
          <Button size="small" busy={unlink.isPending} onClick={() => unlink.mutate()}>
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
      {unlink.dialog}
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
