import { api, unwrap } from '@/shared/api/client';
import type { Schemas } from '@/shared/api/types';
import { Form } from '@/shared/form/Form';
import { Dialog } from '@/shared/ui/Dialog';
import { TextField } from '@/shared/ui/Field';
import { useCorrectableForm } from '../correction';
import controls from '../form/controls.module.css';
import { SchoolField } from '../form/SchoolField';
import { useNotify } from '../mail/useNotify';
import { WhoIsMailed } from '../mail/WhoIsMailed';
import { fullName } from '../words';
import { NEW_ADDRESS_MAIL, orCleared, type Panel } from './panel';

interface Props extends Panel {
  partner: Schemas['EnteredPartner'];
  onClose: () => void;
}

/** For whoever typed a partner in, until that partner signs in. */
export function CorrectPartner({ partner, terms, report, onClose }: Props) {
  const { id: personId, firstName, lastName, email, school } = partner;
  const notify = useNotify();
  const { form, correction } = useCorrectableForm({
    saved: { firstName, lastName, email: email ?? '', school: school ?? '' },
    save: ({ changes }, reason) =>
      unwrap(
        api.PATCH('/api/v1/people/{personId}', {
          params: { path: { personId }, query: notify.query },
          body: {
            ...changes,
            email: orCleared(changes.email),
            school: orCleared(changes.school),
            reason,
          },
        }),
      ),
    onDone: (_, values) => {
      onClose();
      report({ message: `The details of ${fullName(values)} are saved.` });
    },
  });
  if (correction) return correction;

  return (
    <Dialog title={`Correct ${fullName(partner)}’s details`} onClose={onClose}>
      <Form form={form}>
        <p>
          You can correct these until they sign in. To dance with someone else, use Change partner.
        </p>
        <div className={controls.pair}>
          <TextField label="First name" required autoComplete="off" {...form.field('firstName')} />
          <TextField label="Last name" required autoComplete="off" {...form.field('lastName')} />
        </div>
        <TextField
          label="Email"
          type="email"
          autoComplete="off"
          hint="Whoever has it can change their entries."
          {...form.field('email')}
        />
        <SchoolField
          schools={terms.schools}
          value={form.values.school}
          error={form.error('school')}
          onChange={(school) => form.set({ school })}
        />
        {!['', email].includes(form.values.email.trim()) && (
          <WhoIsMailed notify={notify}>{NEW_ADDRESS_MAIL}</WhoIsMailed>
        )}
      </Form>
    </Dialog>
  );
}
