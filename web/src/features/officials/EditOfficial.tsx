import { count } from '@/domain/competition/words';
import { Form } from '@/shared/form/Form';
import { useForm } from '@/shared/form/useForm';
import { useWrite } from '@/shared/form/useWrite';
import { Button } from '@/shared/ui/Button';
import { Dialog } from '@/shared/ui/Dialog';
import { TextAreaField, TextField } from '@/shared/ui/Field';
import { Notice } from '@/shared/ui/States';
import type { Outcome } from '@/shared/ui/useOutcome';
import { editOfficial, type Official, removeOfficial } from './api';
import styles from './officials.module.css';
import { JUDGE, RoleField } from './RoleField';

interface Props {
  official: Official;
  onDone: (outcome: Outcome) => void;
  onClose: () => void;
}

export function EditOfficial({ official, onDone, onClose }: Props) {
  const { name, role, bio, letter, seats } = official;
  const form = useForm({
    saved: { name, role, bio, letter: letter ?? '' },
    save: ({ values, changes }) =>
      editOfficial(official, {
        ...changes,
        letter: (values.role === JUDGE && changes.letter) || undefined,
      }),
    onDone: onClose,
  });
  // Reported from within, as this dialog goes when its official does.
  const removing = useWrite(() => removeOfficial(official).then(onDone), {
    label: () => `Remove ${name}`,
  });
  const judging = form.values.role === JUDGE;

  return (
    <Dialog title="Edit official" onClose={onClose}>
      {removing.failure && <Notice tone="bad">{removing.failure}</Notice>}
      <Form
        form={form}
        ready={form.dirty && !removing.busy}
        extra={
          <Button
            variant="danger"
            busy={removing.busy}
            disabled={form.write.busy}
            onClick={() => removing.run()}
          >
            Remove
          </Button>
        }
      >
        <TextField label="Name" required autoComplete="off" {...form.field('name')} />
        <div className={styles.pair}>
          <RoleField value={form.values.role} onChange={(role) => form.set({ role })} />
          {judging && (
            <TextField
              label="Letter"
              hint="Stands for them in the marks."
              required={letter !== null}
              placeholder="Next free"
              autoComplete="off"
              autoCapitalize="characters"
              {...form.field('letter')}
            />
          )}
        </div>
        {letter && !judging && (
          <Notice tone="warn">
            Only a Judge can mark, so their link and code will stop working.
            {seats > 0 && ` They will be taken off ${count(seats, 'panel')}.`}
          </Notice>
        )}
        <TextAreaField
          label="Bio"
          hint="A few sentences for your public site."
          rows={6}
          {...form.field('bio')}
        />
      </Form>
    </Dialog>
  );
}
