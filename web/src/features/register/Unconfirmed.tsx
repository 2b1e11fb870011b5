import { FormSection } from '@/domain/entries/FormSection';
import { entriesChanged } from '@/domain/entries/queries';
import { api, unwrap } from '@/shared/api/client';
import type { Schemas } from '@/shared/api/types';
import { useWrite } from '@/shared/form/useWrite';
import { Button } from '@/shared/ui/Button';
import { Notice } from '@/shared/ui/States';
import styles from './register.module.css';
import { Summary } from './Summary';

interface Props {
  registrations: Schemas['RegistrationSummary'][];
  onConfirmed: (confirmation: Schemas['Confirmation']) => void;
}

/** Forms sent with this address whose links were never opened. Anyone may have typed them. */
export function Unconfirmed({ registrations, onConfirmed }: Props) {
  const decide = useWrite(
    async ({ id, keep }: { id: string; keep: boolean }) => {
      const params = { path: { registrationId: id } };
      if (keep) {
        onConfirmed(
          await unwrap(api.POST('/api/v1/registrations/{registrationId}/confirm', { params })),
        );
      } else {
        await unwrap(api.DELETE('/api/v1/registrations/{registrationId}', { params }));
      }
    },
    { refresh: entriesChanged },
  );
  if (registrations.length === 0) return null;
  return (
    <FormSection title="Waiting for you to confirm">
      {decide.error && <Notice tone="bad">{decide.failure}</Notice>}
      {registrations.map((registration) => (
        <div key={registration.id} className={styles.waiting}>
          <Summary registration={registration} />
          <div className={styles.buttons}>
            <Button
              variant="primary"
              disabled={decide.busy}
              onClick={() => decide.run({ id: registration.id, keep: true })}
            >
              Confirm
            </Button>
            <Button
              disabled={decide.busy}
              onClick={() => decide.run({ id: registration.id, keep: false })}
            >
              Discard
            </Button>
          </div>
        </div>
      ))}
    </FormSection>
  );
}
