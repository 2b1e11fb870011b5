import { useState } from 'react';
import { useSendsMail } from '@/domain/site/site';
import { api, unwrap } from '@/shared/api/client';
import type { Schemas } from '@/shared/api/types';
import { useWrite } from '@/shared/form/useWrite';
import { Badge } from '@/shared/ui/Badge';
import { Button } from '@/shared/ui/Button';
import { TextField } from '@/shared/ui/Field';
import { AccountDialog } from './AccountDialog';
import { accountChanged } from './api';
import { Setting } from './Setting';
import { useVerification } from './useVerification';

interface Props {
  account: Schemas['AccountDetails'];
}

export function Name({ account }: Props) {
  const [open, setOpen] = useState(false);
  return (
    <Setting
      name="Name"
      state={account.name || 'None yet'}
      actions={
        <Button size="small" onClick={() => setOpen(true)}>
          Change<span className="visually-hidden"> name</span>
        </Button>
      }
    >
      {open && (
        <AccountDialog
          title="Change your name"
          saved={{ name: account.name }}
          save={(body) => unwrap(api.PATCH('/api/v1/account', { body }))}
          onClose={() => setOpen(false)}
        >
          {(form) => (
            <TextField
              label="Your name"
              autoComplete="name"
              required
              hint="As organizers and staff see it. Your entries keep the name they were made under."
              {...form.field('name')}
            />
          )}
        </AccountDialog>
      )}
    </Setting>
  );
}

export function Address({ account }: Props) {
  const { email, emailVerified } = account;
  const { verifiable } = useVerification(account);
  const sendsMail = useSendsMail();
  const [open, setOpen] = useState(false);
  const [mailed, setMailed] = useState<string>();
  const verify = useWrite(() => unwrap(api.POST('/api/v1/account/verification')), {
    refresh: accountChanged,
    onDone: () => setMailed(email),
  });
  async function change(email: string) {
    await unwrap(api.POST('/api/v1/account/email', { body: { email } }));
    setMailed(email);
  }
  const waiting = mailed && !(emailVerified && mailed.toLowerCase() === email.toLowerCase());

  return (
    <Setting
      name={
        <>
          Email address{' '}
          {emailVerified ? (
            <Badge tone="good">Verified</Badge>
          ) : verifiable ? (
            <Badge tone="warn">Not verified</Badge>
          ) : (
            <Badge>Gets no mail</Badge>
          )}
        </>
      }
      state={email}
      failure={verify.failure}
      news={waiting && `A link is on its way to ${mailed}. Open it in this browser to finish.`}
      actions={
        sendsMail && (
          <>
            {verifiable && (
              <Button size="small" busy={verify.busy} onClick={() => verify.run()}>
                Verify<span className="visually-hidden"> address</span>
              </Button>
            )}
            <Button size="small" onClick={() => setOpen(true)}>
              Change<span className="visually-hidden"> address</span>
            </Button>
          </>
        )
      }
    >
      {open && (
        <AccountDialog
          title="Change your address"
          submitLabel="Send the link"
          saved={{ email: '' }}
          save={({ email }) => change(email.trim())}
          onClose={() => setOpen(false)}
        >
          {(form) => (
            <TextField
              label="New address"
              type="email"
              autoComplete="email"
              required
              hint="It changes when you open the link that we send there. Your old address then gets a link that can undo it."
              {...form.field('email')}
            />
          )}
        </AccountDialog>
      )}
    </Setting>
  );
}
