import type { Schemas } from '@/shared/api/types';
import { useWrite } from '@/shared/form/useWrite';
import { Button } from '@/shared/ui/Button';
import { Notice } from '@/shared/ui/States';
import { FormSection } from '../FormSection';
import { entriesChanged } from '../queries';
import { VOUCHING, whyHeld } from '../words';
import { confirmForm, discardForm, type WaitingForm } from './api';
import { Summary } from './Summary';
import { useMatchQuestion } from './useMatchQuestion';
import styles from './waiting.module.css';

interface Props {
  forms: WaitingForm[];
  onConfirmed: (confirmation: Schemas['Confirmation']) => void;
}

/** Forms sent with this address. Anyone may have typed one that is not confirmed. */
export function OwnForms({ forms, onConfirmed }: Props) {
  const sections = {
    'Waiting for you to confirm': forms.filter(({ held }) => !held),
    'Waiting for someone to vouch': forms.filter(({ held }) => held),
  };
  return Object.entries(sections).map(
    ([title, listed]) =>
      listed.length > 0 && (
        <FormSection key={title} title={title}>
          {listed.map((form) => (
            <OwnForm key={form.id} form={form} onConfirmed={onConfirmed} />
          ))}
        </FormSection>
      ),
  );
}

function OwnForm({ form, onConfirmed }: { form: WaitingForm } & Pick<Props, 'onConfirmed'>) {
  const question = useMatchQuestion(form);
  // Confirming reports for itself, not in `onDone`, since it removes this card.
  const deciding = useWrite((decide: () => Promise<unknown>) => decide(), {
    refresh: entriesChanged,
  });
  const confirm = () =>
    question.ifAnswered((answer) =>
      deciding.run(() => confirmForm(form, answer).then(onConfirmed)),
    );
  return (
    <div className={styles.card}>
      {form.held && <p>{whyHeld(form.held)}</p>}
      <Summary registration={form} />
      {question.view}
      {!form.held && (
        <p className={styles.note}>
          Confirming makes these entries, and emails any partner. {VOUCHING}
        </p>
      )}
      {deciding.failure && <Notice tone="bad">{deciding.failure}</Notice>}
      <div className={styles.buttons}>
        {!form.held && (
          <Button variant="primary" disabled={deciding.busy} onClick={confirm}>
            Confirm
          </Button>
        )}
        <Button disabled={deciding.busy} onClick={() => deciding.run(() => discardForm(form))}>
          {form.held ? 'Withdraw the form' : 'Discard'}
        </Button>
      </div>
    </div>
  );
}
