import { Form } from '@/shared/form/Form';
import { useForm } from '@/shared/form/useForm';
import { Dialog } from '@/shared/ui/Dialog';
import { setLevel } from '../api/changes';
import { levelsOf } from '../choices';
import type { Catalogue, DialogProps, Event } from '../types';
import { naming } from '../words';
import { OwnChips } from './Chips';

interface Props extends DialogProps {
  catalogue: Catalogue;
  events: Event[];
  chosen: Event[];
}

export function SetLevel({ catalogue, events, chosen, onDone, onClose }: Props) {
  const form = useForm({
    saved: { level: '' },
    save: ({ values }) => setLevel(chosen, values.level),
    onDone,
  });
  const { level } = form.values;
  return (
    <Dialog title={`Set the level of ${naming(chosen)}`} onClose={onClose}>
      <Form form={form} ready={level !== ''}>
        <OwnChips
          single
          legend="Level"
          noun="level"
          options={levelsOf(catalogue, events)}
          chosen={level ? [level] : []}
          onChange={([level = '']) => form.set({ level })}
          error={form.error('level')}
          note="Names stay as they are."
        />
      </Form>
    </Dialog>
  );
}
