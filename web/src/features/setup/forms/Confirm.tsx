import { spell } from '@/domain/competition/words';
import { TextField } from '@/shared/ui/Field';
import { FormDialog } from '@/shared/ui/FormDialog';
import { Notice } from '@/shared/ui/States';
import { deleteEvents, mergeEvents } from '../api/changes';
import type { EntryCounts } from '../api/queries';
import type { Event } from '../types';
import { entryCount, naming } from '../words';
import styles from './forms.module.css';
import { type DialogProps, useDialogDraft } from './useDialogDraft';

interface Props extends DialogProps {
  events: Event[];
  entries: number;
  counts: EntryCounts;
}

export function ConfirmDelete({ events, entries, counts, ...dialog }: Props) {
  const { form } = useDialogDraft({}, () => deleteEvents(events, entries), dialog);
  return (
    <FormDialog
      {...form}
      danger
      title={`Delete ${naming(events)}?`}
      submitLabel={`Delete with ${entryCount(entries)}`}
    >
      <p>{entryCount(entries)} will be deleted too. This can’t be undone.</p>
      {events.length > 1 && (
        <Tally events={events.filter(({ id }) => counts[id])} counts={counts} />
      )}
    </FormDialog>
  );
}

export function ConfirmMerge({ events, entries, counts, ...dialog }: Props) {
  const { draft, change, errors, form } = useDialogDraft(
    { name: '' },
    ({ name }) => mergeEvents(events, entries, name.trim() || undefined),
    dialog,
    ['name'],
  );
  const [first] = events;
  return (
    <FormDialog {...form} title={`Merge ${naming(events)}?`} submitLabel="Merge">
      <p>
        They become one event with all their dances and all their couples. Who entered which is not
        kept, so this can’t be undone.
      </p>
      {first && events.some(({ level }) => level !== first.level) && (
        <Notice tone="warn">
          Their levels differ. The merged event is {spell(first.level)} until you change it.
        </Notice>
      )}
      <Tally events={events} counts={counts} />
      <TextField
        label="Name of the merged event"
        hint="Leave it empty for a name made from the level, style and dances."
        autoComplete="off"
        error={errors.name}
        value={draft.name}
        onChange={({ target }) => change({ name: target.value })}
      />
    </FormDialog>
  );
}

function Tally({ events, counts }: Pick<Props, 'events' | 'counts'>) {
  return (
    <ul className={styles.tally} tabIndex={0} aria-label="Entries in each event">
      {events.map(({ id, name }) => (
        <li key={id}>
          {name} <span>{entryCount(counts[id] ?? 0)}</span>
        </li>
      ))}
    </ul>
  );
}
