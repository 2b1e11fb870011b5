import { useState } from 'react';
import { useSensitive } from '@/domain/signIn/useSensitive';
import { api, unwrap } from '@/shared/api/client';
import type { Schemas } from '@/shared/api/types';
import { useWrite } from '@/shared/form/useWrite';
import { localDay } from '@/shared/time/localDay';
import { Badge } from '@/shared/ui/Badge';
import { Button } from '@/shared/ui/Button';
import { AccountDialog } from './AccountDialog';
import { AddAuthenticator } from './AddAuthenticator';
import { accountChanged } from './api';
import { RecoveryCodes } from './RecoveryCodes';
import { Setting } from './Setting';
import { useVerification } from './useVerification';

export function SecondFactor({ account }: { account: Schemas['AccountDetails'] }) {
  const { secondFactor, emailVerified, email } = account;
  const { obstacle } = useVerification(account);
  const [codes, setCodes] = useState<string[]>();
  const [asking, setAsking] = useState<'remove' | 'renew'>();
  const close = () => setAsking(undefined);
  const { run, dialog } = useSensitive();
  const begin = useWrite(() => run(() => unwrap(api.POST('/api/v1/account/second-factor'))), {
    refresh: accountChanged,
  });
  function showCodes({ recoveryCodes }: { recoveryCodes: string[] }): void {
    begin.reset();
    close();
    setCodes(recoveryCodes);
  }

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
        failure={begin.failure}
        actions={
          secondFactor ? (
            <Button size="small" onClick={() => setAsking('remove')}>
              Remove<span className="visually-hidden"> authenticator app</span>
            </Button>
          ) : (
            emailVerified && (
              <Button size="small" busy={begin.busy} onClick={() => begin.run()}>
                Set up<span className="visually-hidden"> authenticator app</span>
              </Button>
            )
          )
        }
      >
        {dialog}
        {begin.answer && (
          <AddAuthenticator {...begin.answer} onDone={showCodes} onClose={begin.reset} />
        )}
        {codes && <RecoveryCodes codes={codes} email={email} onClose={() => setCodes(undefined)} />}
        {asking === 'remove' && (
          <AccountDialog
            title="Remove the authenticator app?"
            saved={{}}
            save={() => unwrap(api.DELETE('/api/v1/account/second-factor'))}
            submitLabel="Remove"
            danger
            onClose={close}
          >
            {() => (
              <p>Signing in will no longer ask for a code, and your recovery codes will be void.</p>
            )}
          </AccountDialog>
        )}
        {asking === 'renew' && (
          <AccountDialog
            title="Make new recovery codes?"
            saved={{}}
            save={() => unwrap(api.POST('/api/v1/account/recovery-codes')).then(showCodes)}
            submitLabel="Make new codes"
            onClose={close}
          >
            {() => <p>The ones you have now will stop working.</p>}
          </AccountDialog>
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
