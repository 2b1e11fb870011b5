import { useQuery } from '@tanstack/react-query';
import { useEffect, useEffectEvent, useState } from 'react';
import { useSendsMail } from '@/domain/site/site';
import { api, unwrap } from '@/shared/api/client';
import { messageOf } from '@/shared/api/problem';
import { queries } from '@/shared/api/queries';
import { recheckSession } from '@/shared/api/session';
import type { Schemas } from '@/shared/api/types';
import { Form } from '@/shared/form/Form';
import { useForm } from '@/shared/form/useForm';
import { useWrite } from '@/shared/form/useWrite';
import { Button } from '@/shared/ui/Button';
import { Dialog } from '@/shared/ui/Dialog';
import { Awaiting, Notice } from '@/shared/ui/States';
import { PasswordField } from './PasswordField';
import { Or, ProviderButtons } from './ProviderButtons';
import { signInOptionsQuery } from './queries';
import { SecondFactorForm } from './SecondFactorForm';
import { useProvider } from './useProvider';

/** A mailed link is opened in another tab, so the dialog keeps asking whether it has been. */
const WATCH_MS = 3_000;

interface Props {
  onDone: () => void;
  onCancel: () => void;
}

export function Reauthenticate({ onDone, onCancel }: Props) {
  const account = queries.useQuery('get', '/api/v1/account', {}, { refetchInterval: WATCH_MS });
  const [needsCode, setNeedsCode] = useState(false);
  // A cached answer may be from before the last sign-in grew too old.
  const proved =
    account.isFetchedAfterMount && account.isSuccess && account.data.recentlyAuthenticated;
  const finish = useEffectEvent(onDone);
  useEffect(() => {
    if (proved) finish();
  }, [proved]);

  const answered = ({ needsSecondFactor }: Schemas['Session']) =>
    needsSecondFactor ? setNeedsCode(true) : account.refetch();

  return (
    <Dialog title="Confirm it’s you" onClose={onCancel}>
      {!account.data ? (
        <Awaiting query={account} />
      ) : needsCode ? (
        <SecondFactorForm onDone={answered} onCancel={onCancel} />
      ) : (
        <Methods account={account.data} onAnswer={answered} onCancel={onCancel} />
      )}
    </Dialog>
  );
}

interface MethodsProps {
  account: Schemas['AccountDetails'];
  onAnswer: (session: Schemas['Session']) => unknown;
  onCancel: () => void;
}

function Methods({
  account: { email, hasPassword, identities },
  onAnswer,
  onCancel,
}: MethodsProps) {
  const offered = useQuery(signInOptionsQuery).data?.providers ?? [];
  const canMail = useSendsMail();

  const next = location.href;
  const byPassword = useForm({
    saved: { password: '' },
    save: ({ values }) =>
      unwrap(api.POST('/api/v1/session/reauthentication', { body: values })).then(onAnswer),
  });
  const byMail = useWrite(() =>
    unwrap(api.POST('/api/v1/account-links', { body: { email, mode: 'signIn', next } })),
  );
  const byProvider = useProvider({
    intent: 'reauthenticate',
    next,
    onDone: () => void recheckSession().then(onAnswer),
  });

  return (
    <>
      <p>
        This needs a fresh sign-in as <b>{email}</b>.
      </p>
      {hasPassword && (
        <>
          <Form form={byPassword} submitLabel="Confirm" wide>
            <PasswordField label="Current password" {...byPassword.field('password')} />
          </Form>
          {canMail && <Or />}
        </>
      )}
      <ProviderButtons
        providers={identities.map(({ provider }) => provider).filter((p) => offered.includes(p))}
        // A popup even on a phone, since leaving the page would drop what is waiting to be done.
        onChoose={(provider) => byProvider.start(provider, true)}
      />
      {byProvider.notice}
      {canMail && (
        <Button busy={byMail.busy} onClick={() => byMail.run()}>
          Email me a link
        </Button>
      )}
      {byMail.error && <Notice tone="bad">{messageOf(byMail.error)}</Notice>}
      {byMail.done && (
        <Notice tone="good">
          Open the link in this browser, then come back to this tab. It will continue by itself.
        </Notice>
      )}
      <Button variant="quiet" onClick={onCancel}>
        Cancel
      </Button>
    </>
  );
}
