import { useQuery } from '@tanstack/react-query';
import { useState } from 'react';
import { OutboxNotice } from '@/domain/platform/OutboxNotice';
import { siteQuery } from '@/domain/site/site';
import { BareForm } from '@/shared/form/Form';
import { useForm } from '@/shared/form/useForm';
import { Section } from '@/shared/ui/AdminPage';
import { Button } from '@/shared/ui/Button';
import { TextField } from '@/shared/ui/Field';
import { useOutcome } from '@/shared/ui/useOutcome';
import { type Invitation, invite, type Role, staffChanged } from './api';
import { InvitationLink } from './InvitationLink';
import { InvitationRow } from './InvitationRow';
import { RoleField } from './RoleField';
import styles from './staff.module.css';

export function Invitations({ invitations }: { invitations: Invitation[] }) {
  const [role, setRole] = useState<Role>('scrutineer');
  const outcome = useOutcome();
  const [shown, setShown] = useState<Invitation>();
  const venue = useQuery(siteQuery).data?.venue;
  // Resending must not move a row from under the pointer.
  const byAddress = [...invitations].sort((a, b) =>
    (a.email + a.role).localeCompare(b.email + b.role),
  );
  const form = useForm({
    saved: { email: '' },
    save: ({ values }) => invite({ ...values, role }),
    refresh: staffChanged,
    onDone: (invitation) => {
      outcome.clear();
      setShown(invitation);
    },
  });
  return (
    <Section title="Invitations">
      <BareForm form={form} className={styles.invite}>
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
          {...form.field('email')}
          error={form.error('email') ?? form.write.failure}
        />
        <RoleField value={role} onChange={setRole} />
        <Button type="submit" variant="primary" busy={form.write.busy}>
          {venue ? 'Make a link' : 'Send invitation'}
        </Button>
      </BareForm>
      <p role="status" className="visually-hidden">
        {form.write.answer && `Invited ${form.write.answer.email}.`}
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
              onRevoked={() =>
                outcome.report({
                  message: `Revoked ${invitation.email}. Their link no longer works.`,
                })
              }
            />
          ))}
        </ul>
      )}
      {outcome.view}
    </Section>
  );
}
