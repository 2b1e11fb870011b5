import type { ReactNode } from 'react';
import { Button } from '@/shared/ui/Button';
import { classes } from '@/shared/ui/classes';
import styles from './Form.module.css';
import { Problems } from './Problems';
import type { AnyForm } from './useForm';

interface Props {
  form: AnyForm;
  extra: ReactNode;
  submit: ReactNode;
}

/** Ends a form that fills a page, and stays in view while there is something to say. */
export function SaveBar({ form, extra, submit }: Props) {
  const { dirty, undo, write } = form;
  const saved = !dirty && write.done;
  const status = dirty ? 'Unsaved changes' : undo ? 'Discarded' : saved ? 'Saved' : '';
  return (
    <div className={classes(styles.bar, status && styles.pinned)}>
      {dirty && <Problems form={form} />}
      <p role="status" className={classes(saved && styles.saved)}>
        {status}
      </p>
      {extra}
      {(dirty || undo) && (
        <Button variant="quiet" disabled={write.busy} onClick={undo ?? form.discard}>
          {undo ? 'Undo' : 'Discard'}
        </Button>
      )}
      {submit}
    </div>
  );
}
