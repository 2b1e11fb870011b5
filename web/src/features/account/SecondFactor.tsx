import { useState } from 'react';
import { api, unwrap } from '@/shared/api/client';
import type { Schemas } from '@/shared/api/types';
import { localDay } from '@/shared/time/localDay';
import { Badge } from '@/shared/ui/Badge';
import { Button } from '@/shared/ui/Button';
import { ChangeDialog } from './ChangeDialog';
import { Enrol } from './Enrol';
import { RecoveryCodes } from './RecoveryCodes';
import { Setting } from './Setting';
import { useChange } from './useChange';
import { useVerification } from './useVerification';

export function SecondFactor({ account }: { account: Schemas['AccountDetails'] }) {
  const { secondFactor, emailVerified, email } = account;
  const { obstacle } = useVerification(account);
  const [codes, setCodes] = useState<string[]>();
  const [asking, setAsking] = useState<'remove' | 'renew'>();
  const close = () => setAsking(undefined);
  const begin = useChange(() => unwrap(api.POST('/api/v1/account/second-factor')));
  const remove = useChange(() => unwrap(api.DELETE('/api/v1/account/second-factor')), close);
  const renew = useChange(
    () => unwrap(api.POST('/api/v1/account/recovery-codes')),
    ({ recoveryCodes }) => {
      close();
      setCodes(recoveryCodes);
    },
  );

  return (
    <>
      <Setting
        name={<>Authenticator app {secondFactor && <Badge tone="good">On</Badge>}</>}
        state={
          secondFactor
            ? `Added ${localDay(secondFactor.since)}`
            : emailVerified
              ? 'Asks for a code from your phone each time you sign in.'
              : obstacle
        }
        error={begin.error}
        actions={
          secondFactor ? (
            <Button size="small" onClick={() => setAsking('remove')}>
              Remove<span className="visually-hidden"> authenticator app</span>
            </Button>
          ) : (
            emailVerified && (
              <Button size="small" busy={begin.isPending} onClick={() => begin.mutate()}>
                Set up<span className="visually-hidden"> authenticator app</span>
              </Button>
            )
          )
        }
      >
        {begin.dialog}
        {begin.data && (
          <Enrol
            {...begin.data}
            onClose={begin.reset}
            onDone={(recoveryCodes) => {
              begin.reset();
              setCodes(recoveryCodes);
            }}
          />
        )}
        {codes && <RecoveryCodes codes={codes} email={email} onClose={() => setCodes(undefined)} />}
        {asking === 'remove' && (
          <ChangeDialog
            title="Remove the authenticator app?"
            change={remove}
            submitLabel="Remove"
            danger
            onClose={close}
          >
            <p>Signing in will no longer ask for a code, and your recovery codes will be void.</p>
          </ChangeDialog>
        )}
        {asking === 'renew' && (
          <ChangeDialog
            title="Make new recovery codes?"
            change={renew}
            submitLabel="Make new codes"
            onClose={close}
          >
            <p>The ones you have now will stop working.</p>
          </ChangeDialog>
        )}
      </Setting>
      {secondFactor && (
        <Setting
          name="Recovery codes"
          state={`${secondFactor.recoveryCodesLeft} left, for when you don’t have your phone.`}
          actions={
            <Button size="small" onClick={() => setAsking('renew')}>
              Renew<span className="visually-hidden"> recovery codes</span>
            </Button>
          }
        />
      )}
    </>
  );
}
