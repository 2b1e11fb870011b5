import { LetterBadge, LetterCause } from '@/domain/mail/LetterState';
import { OutboxNotice } from '@/domain/platform/OutboxNotice';
import { BareForm } from '@/shared/form/Form';
import { useForm } from '@/shared/form/useForm';
import { Button } from '@/shared/ui/Button';
import { TextField } from '@/shared/ui/Field';
import { Notice } from '@/shared/ui/States';
import { consoleChanged, inviteOwner, type Managed } from './api';
import styles from './operator.module.css';

export function InviteOwner({ competition }: { competition: Managed }) {
  const { slug, owner, invitedOwner, invitationLetter } = competition;
  const invited = invitedOwner ?? '';
  const form = useForm({
    saved: { email: invited },
    save: ({ values }) => inviteOwner(slug, values.email),
    refresh: consoleChanged,
  });
  return (
    <>
      <BareForm form={form} className={styles.invite}>
        <TextField
          label={owner ? 'New owner’s email' : 'Owner’s email'}
          type="email"
          autoComplete="off"
          required
          hint={owner ? `${owner} is the owner until they accept.` : undefined}
          {...form.field('email')}
          error={form.error('email') ?? form.write.failure}
        />
        <Button type="submit" busy={form.write.busy}>
          {invited && !form.dirty ? 'Resend' : 'Invite'}
        </Button>
      </BareForm>
      {invitationLetter && (
        <div className={styles.letter}>
          <LetterBadge letter={invitationLetter} />
          <LetterCause letter={invitationLetter} />
        </div>
      )}
      {form.write.done && invited && (
        <>
          {!invitationLetter?.cause && <Notice tone="good">Invited {invited}.</Notice>}
          <OutboxNotice />
        </>
      )}
    </>
  );
}
