import { useNotify } from '@/domain/entries/mail/useNotify';
import { useEventRecipients } from '@/domain/entries/mail/useRecipients';
import { WhoIsMailed } from '@/domain/entries/mail/WhoIsMailed';
import { Form } from '@/shared/form/Form';
import { useForm } from '@/shared/form/useForm';
import { Dialog } from '@/shared/ui/Dialog';
import { splitEvent } from '../api/changes';
import { grouped } from '../choices';
import type { DialogProps, Event } from '../types';
import { dancesOf, entryCount } from '../words';
import { GroupPicker, GroupPreview } from './Groups';

export function SplitEvent({
  event,
  entries,
  onDone,
  onClose,
}: DialogProps & { event: Event; entries: number }) {
  const dances = dancesOf(event);
  const groupsBy = (numbers: number[]) =>
    grouped(dances, (dance) => numbers[dances.indexOf(dance)] ?? 1);
  const notify = useNotify();
  const recipients = useEventRecipients([event]);
  const form = useForm({
    saved: { numbers: dances.map((_, index) => index + 1) },
    save: ({ values }) => splitEvent(event, groupsBy(values.numbers), notify),
    onDone,
  });
  const { numbers } = form.values;
  const groups = groupsBy(numbers);
  const ready = groups.length > 1;
  const each = entries > 0 ? `, each with its ${entryCount(entries)}` : '';

  return (
    <Dialog title={`Split ${event.name}`} onClose={onClose}>
      <Form form={form} submitLabel="Split" ready={ready}>
        <GroupPicker
          dances={dances}
          numberOf={(dance) => numbers[dances.indexOf(dance)] ?? 1}
          onChange={(dance, number) =>
            form.set({ numbers: numbers.map((old, at) => (dances[at] === dance ? number : old)) })
          }
        />
        <GroupPreview
          title={ready ? `It becomes ${groups.length} events${each}:` : 'Use at least two numbers.'}
          groups={ready ? groups : []}
        />
        {entries > 0 && <WhoIsMailed notify={notify}>{recipients}</WhoIsMailed>}
      </Form>
    </Dialog>
  );
}
