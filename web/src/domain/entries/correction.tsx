import { useId } from 'react';
import type { FieldValues } from 'react-hook-form';
import { count } from '@/domain/competition/words';
import { Problem } from '@/shared/api/problem';
import { changesIn } from '@/shared/form/edits';
import { Form } from '@/shared/form/Form';
import { type Submission, useForm } from '@/shared/form/useForm';
import { Dialog } from '@/shared/ui/Dialog';
import { TextAreaField } from '@/shared/ui/Field';
import { Notice } from '@/shared/ui/States';
import styles from './correction.module.css';
import { entriesChanged } from './queries';

interface Options<Values, Answer> {
  saved: Values;
  check?: (values: Values) => Partial<Record<string, string>>;
  /** Sends the `reason` in its body. There is one only on the second try. */
  save: (submission: Submission<Values>, reason?: string) => Promise<Answer>;
  onDone: (answer: Answer, values: Values) => void;
  /** What to fetch again, if it is more than the entries. */
  refresh?: typeof entriesChanged;
}

/**
 * A form that may change who danced in an event that has begun. The server then answers an admin
 * with what would change, and wants a reason. Show `correction` in place of the form's dialog.
 */
export function useCorrectableForm<Values extends FieldValues, Answer>(
  options: Options<Values, Answer>,
) {
  const { save, onDone, refresh = entriesChanged } = options;
  const form = useForm({ ...options, refresh });
  const { error, input, reset } = form.write;
  const correction = error instanceof Problem && error.code === 'needs_correction' && input && (
    <CorrectionDialog
      preview={error}
      send={(reason) => save({ ...input, changes: changesIn(input) }, reason)}
      onDone={(answer) => {
        reset();
        onDone(answer, input.values);
      }}
      refresh={refresh}
      onBack={reset}
    />
  );
  return { form, correction };
}

interface Props<Answer> {
  preview: Problem;
  send: (reason: string) => Promise<Answer>;
  onDone: (answer: Answer) => void;
  refresh: typeof entriesChanged;
  onBack: () => void;
}

function CorrectionDialog<Answer>({ preview, send, refresh, onDone, onBack }: Props<Answer>) {
  const form = useForm({
    saved: { reason: '' },
    save: ({ values }) => send(values.reason),
    refresh,
    onDone,
  });
  return (
    <Dialog title="Make this a correction?" onClose={onBack}>
      <Form
        form={form}
        submitLabel="Correct"
        closeLabel="Back"
        ready={form.values.reason.trim() !== ''}
      >
        <Notice tone="warn">{preview.message}</Notice>
        {preview.affected.length > 0 && <Affected results={preview.affected} />}
        <TextAreaField
          label="Reason"
          hint="It is kept with the round. The public does not see it."
          rows={2}
          maxLength={500}
          required
          data-autofocus
          {...form.field('reason')}
        />
      </Form>
    </Dialog>
  );
}

function Affected({ results }: { results: string[] }) {
  const heading = useId();
  return (
    <div className={styles.affected}>
      <h3 id={heading}>{count(results.length, 'result')} will be shown as corrected</h3>
      {/* It may scroll, so the keyboard must reach it. */}
      <ul aria-labelledby={heading} tabIndex={0}>
        {results.map((result, at) => (
          <li key={at}>{result}</li>
        ))}
      </ul>
    </div>
  );
}
