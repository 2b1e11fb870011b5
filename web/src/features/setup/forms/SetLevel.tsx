import { FormDialog } from '@/shared/ui/FormDialog';
import { setLevel } from '../api/changes';
import { levelsOf } from '../choices';
import type { Catalogue, Event } from '../types';
import { naming } from '../words';
import { OwnChips } from './Chips';
import { type DialogProps, useDialogDraft } from './useDialogDraft';

interface Props extends DialogProps {
  catalogue: Catalogue;
  events: Event[];
  chosen: Event[];
}

export function SetLevel({ catalogue, events, chosen, ...props }: Props) {
  const { draft, change, errors, form } = useDialogDraft(
    { level: '' },
    ({ level }) => setLevel(chosen, level),
    props,
    ['level'],
  );
  return (
    <FormDialog
      {...form}
      title={`Set the level of ${naming(chosen)}`}
      submitLabel="Save"
      ready={draft.level !== ''}
    >
      <OwnChips
        single
        legend="Level"
        noun="level"
        options={levelsOf(catalogue, events)}
        chosen={draft.level ? [draft.level] : []}
        onChange={([level = '']) => change({ level })}
        error={errors.level}
        note="Names stay as they are."
      />
    </FormDialog>
  );
}
