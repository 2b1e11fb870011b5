import { useMutation } from '@tanstack/react-query';
import { useState } from 'react';
import { OutboxNotice } from '@/domain/platform/OutboxNotice';
import { fieldErrors, formError } from '@/shared/api/fieldErrors';
import { Button } from '@/shared/ui/Button';
import { TextField } from '@/shared/ui/Field';
import { Notice } from '@/shared/ui/States';
import { inviteOwner, type Managed } from './api';
import styles from './operator.module.css';

export function InviteOwner({ competition }: { competition: Managed }) {
  const { slug, owner, invitedOwner } = competition;
  const [email, setEmail] = useState(invitedOwner ?? '');
  const invite = useMutation({ mutationFn: (to: string) => inviteOwner(slug, to) });
  const invited = invite.data?.invitedOwner ?? invitedOwner;
  return (
    <>
      <form
        className={styles.invite}
        onSubmit={(event) => {
          event.preventDefault();
          invite.mutate(email);
        }}
      >
        <TextField
          label={owner ? 'New owner’s email' : 'Owner’s email'}
          type="email"
          autoComplete="off"
          required
          hint={owner ? `${owner} is the owner until they accept.` : undefined}
          error={fieldErrors(invite.error).email ?? formError(invite.error, [])}
          value={email}
          onChange={(event) => setEmail(event.target.value)}
        />
        <Button type="submit" busy={invite.isPending}>
          {email === invited ? 'Resend' : 'Invite'}
        </Button>
      </form>
      {invite.isSuccess && (
        <>
          <Notice tone="good">Invited {invite.variables}.</Notice>
          <OutboxNotice />
        </>
      )}
    </>
  );
}
