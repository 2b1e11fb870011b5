import { count, spell } from '@/domain/competition/words';
import { useNotify } from '@/domain/entries/mail/useNotify';
import { useEventRecipients } from '@/domain/entries/mail/useRecipients';
import { WhoIsMailed } from '@/domain/entries/mail/WhoIsMailed';
import { ConfirmDialog } from '@/shared/form/ConfirmDialog';
import { Form } from '@/shared/form/Form';
import { useForm } from '@/shared/form/useForm';
import { Dialog } from '@/shared/ui/Dialog';
import { TextField } from '@/shared/ui/Field';
import { Notice } from '@/shared/ui/States';
import { deleteEvents, mergeEvents } from '../api/changes';
import { entriesIn, type EntryCounts } from '../api/queries';
import type { DialogProps, Event } from '../types';
import { entryCount, naming } from '../words';
import styles from './forms.module.css';

interface Props extends DialogProps {
  events: Event[];
  counts: EntryCounts;
}

export function ConfirmDelete({ events, counts, ...dialog }: Props) {
  const entries = entriesIn(events, counts);
  const notify = useNotify();
  const recipients = useEventRecipients(events);
  return (
    <ConfirmDialog
      danger
      title={`Delete ${naming(events)}?`}
      submitLabel={
        entries > 0
          ? `Delete with ${entryCount(entries)}`
          : `Delete ${count(events.length, 'event')}`
      }
      write={() => deleteEvents(events, entries, notify)}
      {...dialog}
    >
      <p>
        {entries > 0 ? `${entryCount(entries)} will be deleted too.` : 'Nobody has entered.'} This
        can’t be undone.
      </p>
      {events.length > 1 && entries > 0 && (
        <Tally events={events.filter(({ id }) => counts[id])} counts={counts} />
      )}
      {entries > 0 && <WhoIsMailed notify={notify}>{recipients}</WhoIsMailed>}
    </ConfirmDialog>
  );
}

export function ConfirmMerge({ events, counts, onDone, onClose }: Props) {
  const notify = useNotify();
  const recipients = useEventRecipients(events);
  const form = useForm({
    saved: { name: '' },
    save: ({ values }) => mergeEvents(events, values.name.trim() || undefined, notify),
    onDone,
  });
  const [first] = events;
  return (
    <Dialog title={`Merge ${naming(events)}?`} onClose={onClose}>
      <Form form={form} submitLabel="Merge">
        <p>
          They become one event with all their dances and all their couples. Who entered which is
          not kept, so this can’t be undone.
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
          {...form.field('name')}
        />
        {entriesIn(events, counts) > 0 && <WhoIsMailed notify={notify}>{recipients}</WhoIsMailed>}
      </Form>
    </Dialog>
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
