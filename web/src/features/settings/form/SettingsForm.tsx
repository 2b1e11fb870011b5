import { type ReactNode, useEffect, useRef, useState } from 'react';
import { useCompetition } from '@/domain/competition/queries';
import { formError } from '@/shared/api/fieldErrors';
import { Button } from '@/shared/ui/Button';
import { classes } from '@/shared/ui/classes';
import saveBar from '@/shared/ui/saveBar.module.css';
import { NextStep } from './NextStep';
import styles from './SettingsForm.module.css';

interface Props {
  dirty: boolean;
  saving: { isPending: boolean; isSuccess: boolean; error: unknown; reset: () => void };
  /** The fields that show their own refusals. */
  fields?: string[];
  /** Why saving has to wait. */
  blocked?: string;
  /** Worth knowing before saving. */
  caution?: string;
  saveLabel?: string;
  onSave: () => void;
  /** Drops the edits, and returns the way to bring them back. */
  onDiscard: () => () => void;
  children: ReactNode;
}

/** A form whose save bar stays in view. */
export function SettingsForm({
  dirty,
  saving,
  fields = [],
  blocked,
  caution,
  saveLabel = 'Save',
  onSave,
  onDiscard,
  children,
}: Props) {
  const archived = useCompetition().data?.archived;
  const form = useRef<HTMLFormElement>(null);
  const [discarded, setDiscarded] = useState<{ restore: () => void }>();
  if (dirty && discarded) setDiscarded(undefined);

  useEffect(() => {
    if (saving.error) form.current?.querySelector<HTMLElement>('[aria-invalid]')?.focus();
  }, [saving.error]);

  const refusal = saving.error
    ? `Not saved. ${formError(saving.error, fields) ?? 'Check the marked field.'}`
    : undefined;
  const problem = blocked ?? refusal;
  const saved = !dirty && saving.isSuccess;
  const ready = dirty && !blocked && !saving.isPending;
  const status = dirty ? 'Unsaved changes' : discarded ? 'Discarded' : saved ? 'Saved' : '';

  return (
    <form
      ref={form}
      className={styles.form}
      onSubmit={(event) => {
        event.preventDefault();
        if (ready) onSave();
      }}
    >
      <fieldset className={styles.fields} disabled={archived}>
        {children}
      </fieldset>
      {!archived && (
        <div className={classes(saveBar.bar, status && saveBar.pinned, styles.actions)}>
          {problem && (
            <p role="alert" className={styles.problem}>
              {problem}
            </p>
          )}
          {caution && !problem && <p className={styles.caution}>{caution}</p>}
          <p role="status" className={classes(saved && styles.saved)}>
            {status}
          </p>
          {saved && <NextStep />}
          {(dirty || discarded) && (
            <Button
              variant="quiet"
              disabled={saving.isPending}
              onClick={() => {
                saving.reset();
                if (discarded) discarded.restore();
                else setDiscarded({ restore: onDiscard() });
              }}
            >
              {discarded ? 'Undo' : 'Discard'}
            </Button>
          )}
          {/* Not `disabled`, which would drop the keyboard's focus on every save. */}
          <Button
            type="submit"
            variant="primary"
            aria-disabled={!ready}
            aria-busy={saving.isPending || undefined}
          >
            {saveLabel}
          </Button>
        </div>
      )}
    </form>
  );
}
