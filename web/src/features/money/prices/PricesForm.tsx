import { useMutation } from '@tanstack/react-query';
import { useEffect, useMemo, useRef, useState } from 'react';
import { termsQuery } from '@/domain/competition/terms';
import { registryChanged } from '@/domain/entries/queries';
import { api, unwrap } from '@/shared/api/client';
import { fieldErrors } from '@/shared/api/fieldErrors';
import { messageOf } from '@/shared/api/problem';
import { queryClient } from '@/shared/api/queryClient';
import { Section } from '@/shared/ui/AdminPage';
import { Button } from '@/shared/ui/Button';
import { classes } from '@/shared/ui/classes';
import saveBar from '@/shared/ui/saveBar.module.css';
import { type Draft, draftOf, type PriceList, readDraft } from './draft';
import { Categories, MoreEvents } from './EntryFees';
import { Examples } from './Examples';
import { Discounts, Instructions, SingleStyles, Tickets } from './Extras';
import styles from './prices.module.css';
import { STARTING_POINTS, startFrom } from './startingPoints';
import { markSaved, setUnsaved, useUnsaved } from './useUnsaved';

async function save(draft: Draft): Promise<void> {
  await unwrap(api.PUT('/api/v1/terms/prices', { body: readDraft(draft).prices }));
  void registryChanged();
  await queryClient.invalidateQueries({ queryKey: termsQuery.queryKey });
  markSaved(draft);
}

export function PricesForm({ saved }: { saved: PriceList }) {
  const form = useRef<HTMLFormElement>(null);
  const unsaved = useUnsaved();
  const draft = useMemo(() => unsaved ?? draftOf(saved), [unsaved, saved]);
  const { prices, wrong, blank, sound } = useMemo(() => readDraft(draft), [draft]);
  const saving = useMutation({ mutationFn: save });
  // A field that is merely empty is no fault until saving is tried.
  const [attempts, setAttempts] = useState(0);
  const [replaced, setReplaced] = useState<{ was: Draft | undefined; how: string }>();

  useEffect(() => {
    if (attempts || saving.error)
      form.current?.querySelector<HTMLElement>('[aria-invalid]')?.focus();
  }, [attempts, saving.error]);

  function edit(next: Draft | undefined, how?: string): void {
    setReplaced(how ? { was: unsaved, how } : undefined);
    setUnsaved(next);
    if (!saving.isPending) saving.reset();
  }

  function submit(): void {
    setAttempts(sound ? 0 : attempts + 1);
    setReplaced(undefined);
    if (unsaved && sound && !saving.isPending) saving.mutate(unsaved);
  }

  const part = {
    draft,
    faults: { ...fieldErrors(saving.error), ...wrong, ...(attempts > 0 && blank) },
    onChange: (changes: Partial<Draft>) => edit({ ...draft, ...changes }),
  };
  const refusal = saving.error
    ? messageOf(saving.error)
    : attempts > 0 && !sound && 'Check the marked fields.';
  const status = replaced?.how ?? (unsaved ? 'Unsaved changes' : saving.isSuccess ? 'Saved' : '');

  return (
    <form
      ref={form}
      className={styles.form}
      onSubmit={(event) => {
        event.preventDefault();
        submit();
      }}
    >
      <Section plain title="Start from a common price list">
        <div className={styles.points}>
          {STARTING_POINTS.map((point) => (
            <button
              key={point.name}
              type="button"
              onClick={() => edit(startFrom(point, draft), `“${point.name}” is not saved yet`)}
            >
              <strong>{point.name}</strong> <span>{point.help}</span>
            </button>
          ))}
        </div>
      </Section>
      <div className={styles.columns}>
        <div className={styles.parts}>
          <Categories {...part} />
          <MoreEvents {...part} />
          <SingleStyles {...part} />
          <Discounts {...part} />
          <Tickets {...part} />
          <Instructions {...part} />
        </div>
        <div className={styles.beside}>
          <Examples prices={sound ? prices : undefined} />
        </div>
      </div>
      <div className={classes(saveBar.bar, status && saveBar.pinned)}>
        {refusal && (
          <p role="alert" className={styles.refusal}>
            Not saved. {refusal}
          </p>
        )}
        <p role="status">{status}</p>
        {(unsaved ?? replaced) && (
          <Button
            variant="quiet"
            onClick={() => (replaced ? edit(replaced.was) : edit(undefined, 'Discarded'))}
          >
            {replaced ? 'Undo' : 'Discard'}
          </Button>
        )}
        <Button type="submit" variant="primary" aria-disabled={!unsaved || saving.isPending}>
          Save
        </Button>
      </div>
    </form>
  );
}
