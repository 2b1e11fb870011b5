import { same } from '@/shared/form/edits';
import { Form } from '@/shared/form/Form';
import { useForm } from '@/shared/form/useForm';
import { Button } from '@/shared/ui/Button';
import { Dialog } from '@/shared/ui/Dialog';
import { SelectField, TextField } from '@/shared/ui/Field';
import { Notice } from '@/shared/ui/States';
import { editEvent } from '../api/changes';
import { dancesIn, levelsOf } from '../choices';
import type { Catalogue, DialogProps, Event } from '../types';
import { dancesOf, hasOwnName } from '../words';
import { OwnChips } from './Chips';
import { AgeField, CardsField } from './fields';
import styles from './forms.module.css';

interface Props extends DialogProps {
  catalogue: Catalogue;
  events: Event[];
  event: Event;
  begun: boolean;
  deleting: boolean;
  onSplit: () => void;
  onDelete: () => void;
}

export function EditEvent({ catalogue, events, event, begun, ...props }: Props) {
  const saved = {
    name: event.name,
    // Empty while it is a guess, so that choosing the guessed level counts as a change.
    level: event.levelGuessed ? '' : event.level,
    style: event.style,
    ageCategory: event.ageCategory,
    cardMode: event.cardMode,
    dances: dancesOf(event),
  };
  const form = useForm({
    saved,
    save: ({ changes }) => editEvent(event, changes),
    onDone: props.onDone,
  });
  const { values, set: change } = form;
  const { name, level, style, ageCategory, cardMode, dances } = values;
  const guessed = level === '';
  const unrenamed =
    !hasOwnName(event) &&
    name === saved.name &&
    !same({ ...values, cardMode: saved.cardMode }, saved);

  return (
    <Dialog title="Edit event" onClose={props.onClose}>
      <Form
        form={form}
        ready={form.dirty && dances.length > 0}
        extra={
          !begun && (
            <>
              <Button variant="danger" busy={props.deleting} onClick={props.onDelete}>
                Delete
              </Button>
              {event.dances.length > 1 && <Button onClick={props.onSplit}>Split</Button>}
            </>
          )
        }
      >
        {begun && <Notice>This event has begun, so its dances and cards stay as they are.</Notice>}
        <TextField
          label="Name"
          required
          autoComplete="off"
          hint={
            unrenamed
              ? 'You changed the event but not its name. Check that it still fits.'
              : 'Dancers, judges and the MC see this.'
          }
          {...form.field('name')}
        />
        <OwnChips
          single
          legend="Level"
          noun="level"
          options={levelsOf(catalogue, events)}
          chosen={guessed ? [] : [level]}
          onChange={([level = saved.level]) => change({ level })}
          error={form.error('level')}
          note={
            guessed && (
              <Notice tone="warn">
                Its name gave no level, so it counts as {event.level} until you choose one.
              </Notice>
            )
          }
        />
        <div className={styles.pair}>
          <SelectField
            label="Style"
            value={style}
            onChange={({ target }) =>
              change({ style: catalogue.styles[target.selectedIndex]?.style })
            }
          >
            {catalogue.styles.map(({ style }) => (
              <option key={style}>{style}</option>
            ))}
          </SelectField>
          <AgeField
            catalogue={catalogue}
            value={ageCategory}
            onChange={(ageCategory) => change({ ageCategory })}
          />
        </div>
        <OwnChips
          ordered
          legend="Dances"
          noun="dance"
          disabled={begun}
          options={dancesIn(style, catalogue, events)}
          chosen={dances}
          onChange={(dances) => change({ dances })}
          error={form.error('dances')}
          note={
            dances.length === 0
              ? 'Choose at least one.'
              : !begun && 'They are danced in the order that you choose them.'
          }
        />
        {dances.length > 1 && (
          <CardsField
            disabled={begun}
            value={cardMode}
            onChange={(cardMode) => change({ cardMode })}
          />
        )}
      </Form>
    </Dialog>
  );
}
