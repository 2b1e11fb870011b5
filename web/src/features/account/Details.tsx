import { useState } from 'react';
import { useSendsMail } from '@/domain/site/site';
import { api, unwrap } from '@/shared/api/client';
import { fieldErrors } from '@/shared/api/fieldErrors';
import type { Schemas } from '@/shared/api/types';
import { Badge } from '@/shared/ui/Badge';
import { Button } from '@/shared/ui/Button';
import { TextField } from '@/shared/ui/Field';
import { ChangeDialog } from './ChangeDialog';
import { Setting } from './Setting';
import { useChange } from './useChange';
import { useVerification } from './useVerification';

interface Props {
  account: Schemas['AccountDetails'];
}

export function Name({ account }: Props) {
  const [name, setName] = useState<string>();
  const close = () => setName(undefined);
  const change = useChange(
    () => unwrap(api.PATCH('/api/v1/account', { body: { name: name ?? '' } })),
    close,
  );
  const open = () => {
    change.reset();
    setName(account.name);
  };
  return (
    <Setting
      name="Name"
      state={account.name || 'None yet'}
      actions={
        <Button size="small" onClick={open}>
          Change<span className="visually-hidden"> name</span>
        </Button>
      }
    >
      {name !== undefined && (
        <ChangeDialog
          title="Change your name"
          change={change}
          fields={['name']}
          submitLabel="Save"
          onClose={close}
        >
          <TextField
            label="Your name"
            autoComplete="name"
            required
            hint="As organisers and staff see it. Your entries keep the name they were made under."
            error={fieldErrors(change.error).name}
            value={name}
            onChange={(event) => setName(event.target.value)}
          />
        </ChangeDialog>
      )}
    </Setting>
  );
}

export function Address({ account }: Props) {
  const { email, emailVerified } = account;
  const { verifiable } = useVerification(account);
  const sendsMail = useSendsMail();
  const [typed, setTyped] = useState<string>();
  const [mailed, setMailed] = useState<string>();
  const close = () => setTyped(undefined);
  const wanted = typed?.trim() ?? '';
  const verify = useChange(
    () => unwrap(api.POST('/api/v1/account/verification')),
    () => setMailed(email),
  );
  const change = useChange(
    () => unwrap(api.POST('/api/v1/account/email', { body: { email: wanted } })),
    () => {
      setMailed(wanted);
      close();
    },
  );
  const open = () => {
    change.reset();
    setTyped('');
  };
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
      error={verify.error}
      news={waiting && `A link is on its way to ${mailed}. Open it in this browser to finish.`}
      actions={
        sendsMail && (
          <>
            {verifiable && (
              <Button size="small" busy={verify.isPending} onClick={() => verify.mutate()}>
                Verify<span className="visually-hidden"> address</span>
              </Button>
            )}
            <Button size="small" onClick={open}>
              Change<span className="visually-hidden"> address</span>
            </Button>
          </>
        )
      }
    >
      {typed !== undefined && (
        <ChangeDialog
          title="Change your address"
          change={change}
          fields={['email']}
          submitLabel="Send the link"
          onClose={close}
        >
          <TextField
            label="New address"
            type="email"
            autoComplete="email"
            required
            hint="It changes when you open the link that we send there. Your old address then gets a link that can undo it."
            error={fieldErrors(change.error).email}
            value={typed}
            onChange={(event) => setTyped(event.target.value)}
          />
        </ChangeDialog>
      )}
    </Setting>
  );
}
