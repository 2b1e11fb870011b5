import { useQuery } from '@tanstack/react-query';
import { useSendsMail } from '@/domain/site/site';
import { useWrite } from '@/shared/form/useWrite';
import { Button } from '@/shared/ui/Button';
import { useOutcome } from '@/shared/ui/useOutcome';
import { FormSection } from '../FormSection';
import { describeRecipients } from '../mail/words';
import { entriesChanged, meQuery } from '../queries';
import { confirmForm, discardForm, useConfirmationPreview, type WaitingForm } from './api';
import { Summary } from './Summary';
import styles from './waiting.module.css';

const dancerOf = ({ held, name }: WaitingForm) => held?.dancer ?? name;

async function answer({ form, vouch }: { form: WaitingForm; vouch: boolean }): Promise<string> {
  if (!vouch) return discardForm(form).then(() => `Refused the form from ${form.email}.`);
  const { skipped } = await confirmForm(form);
  return [`${form.email} can now manage the entries of ${dancerOf(form)}.`, ...skipped].join(' ');
}

/** Forms from people who say that they are a dancer whom this partner or captain knows. */
export function ToVouchFor() {
  const forms = useQuery(meQuery).data?.toVouchFor ?? [];
  const outcome = useOutcome();
  const answering = useWrite(answer, {
    refresh: entriesChanged,
    onDone: (message) => outcome.report({ message }),
    onFail: outcome.fail,
  });
  return (
    <>
      {outcome.view}
      {forms.map((form) => (
        <FormSection key={form.id} title={`Is this ${dancerOf(form)}?`}>
          <div className={styles.card}>
            <p>
              Someone registered as {dancerOf(form)} with the address <b>{form.email}</b>. Is it
              theirs?
            </p>
            <Summary registration={form} />
            <p className={styles.note}>
              Yes makes these entries, and lets whoever has that address see and change all of this
              dancer’s. If you are not sure, ask them first.
            </p>
            <Mail form={form} />
            <div className={styles.buttons}>
              <Button
                variant="primary"
                disabled={answering.busy}
                onClick={() => answering.run({ form, vouch: true })}
              >
                Yes, it’s theirs
              </Button>
              <Button
                disabled={answering.busy}
                onClick={() => answering.run({ form, vouch: false })}
              >
                No
              </Button>
            </div>
          </div>
        </FormSection>
      ))}
    </>
  );
}

function Mail({ form }: { form: WaitingForm }) {
  const { data } = useConfirmationPreview(form);
  if (!useSendsMail()) return null;
  return (
    <p className={styles.note}>
      If you say yes: {describeRecipients(data?.recipients)} If you say no, only that address is
      told.
    </p>
  );
}
