import { useMutation, useQuery } from '@tanstack/react-query';
import { useState } from 'react';
import { OutboxNotice } from '@/domain/platform/OutboxNotice';
import { siteQuery } from '@/domain/site/site';
import { fieldErrors, formError } from '@/shared/api/fieldErrors';
import { Section } from '@/shared/ui/AdminPage';
import { Button } from '@/shared/ui/Button';
import { TextField } from '@/shared/ui/Field';
import { UndoBar } from '@/shared/ui/UndoBar';
import { type Invitation, invite, type Role } from './api';
import { InvitationLink } from './InvitationLink';
import { InvitationRow } from './InvitationRow';
import { RoleField } from './RoleField';
import styles from './staff.module.css';

export function Invitations({ invitations }: { invitations: Invitation[] }) {
  const [email, setEmail] = useState('');
  const [role, setRole] = useState<Role>('scrutineer');
  const [revoked, setRevoked] = useState<Invitation>();
  const [shown, setShown] = useState<Invitation>();
  const venue = useQuery(siteQuery).data?.venue;
  // Resending must not move a row from under the pointer.
  const byAddress = [...invitations].sort((a, b) =>
    (a.email + a.role).localeCompare(b.email + b.role),
  );
  const send = useMutation({
    mutationFn: invite,
    onSuccess: (invitation, sent) => {
      setShown(invitation);
      // The next address may be half typed by now.
      setEmail((typed) => (typed === sent.email ? '' : typed));
    },
  });
  return (
    <Section title="Invitations">
      <form
        className={styles.invite}
        onSubmit={(event) => {
          event.preventDefault();
          send.mutate({ email, role });
        }}
      >
        <TextField
          label="Email"
          type="email"
          autoComplete="off"
          required
          hint={
            venue
              ? 'No mail is sent here. They scan a code, and choose their own password.'
              : 'They get a link, and choose their own password.'
          }
          error={fieldErrors(send.error).email ?? formError(send.error, [])}
          value={email}
          onChange={(event) => setEmail(event.target.value)}
        />
        <RoleField value={role} onChange={setRole} />
        <Button type="submit" variant="primary" busy={send.isPending}>
          {venue ? 'Make a link' : 'Send invitation'}
        </Button>
      </form>
      <p role="status" className="visually-hidden">
        {send.data && `Invited ${send.data.email}.`}
      </p>
      {!venue && <OutboxNotice />}
      {shown?.link && (
        <InvitationLink invitation={shown} link={shown.link} onClose={() => setShown(undefined)} />
      )}
      {invitations.length > 0 && (
        <ul className={styles.rows}>
          {byAddress.map((invitation) => (
            <InvitationRow
              key={invitation.email + invitation.role}
              invitation={invitation}
              onShow={setShown}
              onRevoked={() => setRevoked(invitation.owner ? undefined : invitation)}
            />
          ))}
        </ul>
      )}
      {revoked && (
        <UndoBar
          key={revoked.id}
          onClose={() => setRevoked(undefined)}
          onUndo={() => {
            setRevoked(undefined);
            send.mutate(revoked);
          }}
        >
          Revoked {revoked.email}. Undoing {venue ? 'makes' : 'sends'} a new link.
        </UndoBar>
      )}
    </Section>
  );
}
