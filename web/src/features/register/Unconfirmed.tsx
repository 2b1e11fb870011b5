import { useMutation } from '@tanstack/react-query';
import { FormSection } from '@/domain/entries/FormSection';
import { registryChanged } from '@/domain/entries/queries';
import { api, unwrap } from '@/shared/api/client';
import { messageOf } from '@/shared/api/problem';
import type { Schemas } from '@/shared/api/types';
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
  const settle = useMutation({
    mutationFn: async ({ id, keep }: { id: string; keep: boolean }) => {
      const params = { path: { registrationId: id } };
      if (keep) {
        onConfirmed(
          await unwrap(api.POST('/api/v1/registrations/{registrationId}/confirm', { params })),
        );
      } else {
        await unwrap(api.DELETE('/api/v1/registrations/{registrationId}', { params }));
      }
    },
    onSettled: registryChanged,
  });
  if (registrations.length === 0) return null;
  return (
    <FormSection title="Waiting for you to confirm">
      {settle.error && <Notice tone="bad">{messageOf(settle.error)}</Notice>}
      {registrations.map((registration) => (
        <div key={registration.id} className={styles.waiting}>
          <Summary registration={registration} />
          <div className={styles.buttons}>
            <Button
              variant="primary"
              disabled={settle.isPending}
              onClick={() => settle.mutate({ id: registration.id, keep: true })}
            >
              Confirm
            </Button>
            <Button
              disabled={settle.isPending}
              onClick={() => settle.mutate({ id: registration.id, keep: false })}
            >
              Discard
            </Button>
          </div>
        </div>
      ))}
    </FormSection>
  );
}
