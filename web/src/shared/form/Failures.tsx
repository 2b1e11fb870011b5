import { dismissFailure, useFailures } from '@/shared/api/unseenFailures';
import { Button } from '@/shared/ui/Button';
import styles from './Failures.module.css';

/** Writes that failed after their dialog was closed or their page left. Each stays until dismissed. */
export function Failures() {
  const failures = useFailures();
  if (failures.length === 0) return null;
  return (
    <section className={styles.failures} aria-label="Changes that failed">
      {failures.map(({ id, label, message, retry }) => (
        <div key={id} role="alert" className={styles.failure}>
          <p>
            <strong>
              {retry ? 'Not confirmed' : 'Not done'}: {label}
            </strong>{' '}
            {message}
          </p>
          <Button size="small" variant="quiet" onClick={() => dismissFailure(id)}>
            Dismiss
          </Button>
          {retry && (
            <Button size="small" onClick={retry}>
              Try again
            </Button>
          )}
        </div>
      ))}
    </section>
  );
}
