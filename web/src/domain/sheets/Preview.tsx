import { useQuery } from '@tanstack/react-query';
import { useState } from 'react';
import { count } from '@/domain/competition/words';
import { useNotify } from '@/domain/entries/mail/useNotify';
import { WhoIsMailed } from '@/domain/entries/mail/WhoIsMailed';
import { describeRecipients } from '@/domain/entries/mail/words';
import { Problem } from '@/shared/api/problem';
import { useCan } from '@/shared/api/session';
import type { Schemas } from '@/shared/api/types';
import { useWrite } from '@/shared/form/useWrite';
import { Button } from '@/shared/ui/Button';
import { SelectField } from '@/shared/ui/Field';
import { Loading, Notice } from '@/shared/ui/States';
import { type Options, previewQuery, saveSheet, type Sheet } from './api';
import { Faults } from './Faults';
import { Lines } from './Lines';
import { Questions } from './Questions';
import { Rows } from './Rows';
import styles from './sheets.module.css';
import { coupleOf } from './words';

interface Props {
  sheet: Sheet;
  schoolId: string | undefined;
  onSaved: (summary: Schemas['ImportSummary']) => void;
}

const TIERS = ['early', 'regular', 'late'] as const;

const isStale = (error: unknown) => error instanceof Problem && error.code === 'preview_stale';

/** New events are listed below the rows, which may be a long way down. */
function additions({ newPeople, newEvents }: Schemas['SheetPreview']): string {
  const added = [
    newPeople > 0 && count(newPeople, 'new dancer'),
    newEvents.length > 0 && count(newEvents.length, 'new event'),
  ].filter(Boolean);
  return added.length > 0 ? ` It adds ${added.join(' and ')}.` : '';
}

export function Preview({ sheet, schoolId, onSaved }: Props) {
  const admin = useCan('organize');
  const [options, setOptions] = useState<Options>({ schoolId, answers: {} });
  const query = useQuery(previewQuery(sheet, options));
  const notify = useNotify();
  const save = useWrite((fingerprint: string) => saveSheet(sheet, options, fingerprint, notify), {
    onDone: onSaved,
    onFail: (error) => isStale(error) && void query.refetch(),
  });
  const preview = query.data;

  function set(changes: Options) {
    save.reset();
    setOptions({ ...options, ...changes });
  }

  if (query.error) {
    return (
      <>
        <Faults error={query.error} />
        {query.error instanceof Problem && query.error.transient && (
          <Button onClick={() => void query.refetch()}>Try again</Button>
        )}
      </>
    );
  }
  if (!preview) return <Loading label="Checking the sheet…" />;

  const { rows, questions, missing, newPeople } = preview;
  const changes =
    rows.filter(({ status }) => status === 'new' || status === 'changed').length +
    (options.removeMissing ? missing.length : 0);
  const obstacle = obstacleIn(preview, changes);
  return (
    <>
      <Questions
        questions={questions}
        answers={options.answers ?? {}}
        onAnswer={(answers) => set({ answers })}
      />
      <Rows rows={rows} />
      <Lines label="New events" lines={preview.newEvents} />
      <Lines label="Warnings" lines={preview.warnings} />
      <Lines
        label="Entered, but not on this sheet"
        lines={missing.map((entry) => `${entry.event}: ${coupleOf(entry)}`)}
      />
      {missing.length > 0 && (
        <label className={styles.choice}>
          <input
            type="checkbox"
            checked={options.removeMissing ?? false}
            onChange={({ target }) => set({ removeMissing: target.checked })}
          />
          Remove {missing.length === 1 ? 'this entry' : `these ${missing.length} entries`}
        </label>
      )}
      {admin && newPeople > 0 && (
        <SelectField
          className={styles.tier}
          label="New dancers pay"
          value={options.tier ?? ''}
          onChange={({ target }) => set({ tier: TIERS.find((tier) => tier === target.value) })}
        >
          <option value="">Today’s price</option>
          {TIERS.map((tier) => (
            <option key={tier} value={tier}>
              The {tier} price
            </option>
          ))}
        </SelectField>
      )}
      <div className={styles.bar}>
        {isStale(save.error) ? (
          <Notice tone="warn">
            The entries changed while you were looking, so nothing was saved. Check the preview once
            more.
          </Notice>
        ) : (
          save.error && <Faults error={save.error} />
        )}
        {!obstacle && (
          <WhoIsMailed notify={notify}>{describeRecipients(preview.recipients)}</WhoIsMailed>
        )}
        <p role="status">{obstacle ?? `Nothing is saved yet.${additions(preview)}`}</p>
        <Button
          variant="primary"
          disabled={obstacle !== undefined}
          busy={save.busy || query.isFetching}
          onClick={() => save.run(preview.fingerprint)}
        >
          {obstacle ? 'Save' : `Save ${count(changes, 'change')}`}
        </Button>
      </div>
    </>
  );
}

/** Why there is nothing to save yet, if so. */
function obstacleIn({ rows, questions }: Schemas['SheetPreview'], changes: number) {
  const open = questions.filter(({ answer }) => answer === null).length;
  const problems = rows.filter(({ status }) => status === 'problem').length;
  if (open > 0) return `Answer ${count(open, 'question')} above before saving.`;
  if (problems > 0) return `Correct ${count(problems, 'row')} in the sheet, then check it again.`;
  if (rows.length === 0 && changes === 0) return 'This sheet has no entries on it.';
  if (changes === 0) return 'Everything on this sheet is entered already.';
  return undefined;
}
