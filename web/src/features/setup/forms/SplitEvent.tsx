import { FormDialog } from '@/shared/ui/FormDialog';
import { splitEvent } from '../api/changes';
import { grouped } from '../choices';
import type { Event } from '../types';
import { dancesOf, entryCount } from '../words';
import { GroupPicker, GroupPreview } from './Groups';
import { type DialogProps, useDialogDraft } from './useDialogDraft';

export function SplitEvent({
  event,
  entries,
  ...dialog
}: DialogProps & { event: Event; entries: number }) {
  const dances = dancesOf(event);
  const groupsBy = (numbers: Map<string, number>) =>
    grouped(dances, (dance) => numbers.get(dance) ?? 1);
  const { draft, change, form } = useDialogDraft(
    { numbers: new Map(dances.map((dance, index) => [dance, index + 1])) },
    ({ numbers }) => splitEvent(event, groupsBy(numbers)),
    dialog,
  );
  const groups = groupsBy(draft.numbers);
  const ready = groups.length > 1;
  const each = entries > 0 ? `, each with its ${entryCount(entries)}` : '';

  return (
    <FormDialog {...form} title={`Split ${event.name}`} submitLabel="Split" ready={ready}>
      <GroupPicker
        dances={dances}
        numberOf={(dance) => draft.numbers.get(dance) ?? 1}
        onChange={(dance, number) => change({ numbers: new Map(draft.numbers).set(dance, number) })}
      />
      <GroupPreview
        title={ready ? `It becomes ${groups.length} events${each}:` : 'Use at least two numbers.'}
        groups={ready ? groups : []}
      />
    </FormDialog>
  );
}
