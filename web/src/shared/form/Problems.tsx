import { isStale, isUnanswered, Problem } from '@/shared/api/problem';
import { Button } from '@/shared/ui/Button';
import { Notice } from '@/shared/ui/States';
import styles from './Form.module.css';
import type { AnyForm } from './useForm';

/** What the fields do not already say about the last failure. */
function unsaid({ write: { error, failure }, view }: AnyForm): string | undefined {
  if (isStale(error)) {
    return 'Someone else saved changes first. They are now shown with yours: check, and save again.';
  }
  if (!(error instanceof Problem) || error.errors.length === 0) return failure;
  const others = error.errors.filter(({ field }) => !view.shown.has(field));
  return others.map(({ message }) => message).join(' ') || undefined;
}

/** Why a form is not saved. It must come after the fields, to know which have spoken. */
export function Problems({ form }: { form: AnyForm }) {
  if (form.conflicts.length > 0) {
    return (
      <div className={styles.problems}>
        <Notice tone="warn">
          <div className={styles.conflict}>
            <p>Someone else changed the same thing while you were editing. Yours is not saved.</p>
            <Button size="small" onClick={form.takeTheirs}>
              Use their version
            </Button>
            <Button size="small" onClick={form.overwrite}>
              Save mine over it
            </Button>
          </div>
        </Notice>
      </div>
    );
  }
  const { onPage, invalid } = form.view;
  // On a page, the marked field may be far out of sight.
  const message = unsaid(form) ?? (onPage && invalid && 'Check the marked field.');
  return (
    message && (
      <div className={styles.problems}>
        <Notice tone="bad">
          {onPage && !isUnanswered(form.write.error) && 'Not saved. '}
          {message}
        </Notice>
      </div>
    )
  );
}
