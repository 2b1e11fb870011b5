import { Button } from '@/shared/ui/Button';
import { SelectField, TextField } from '@/shared/ui/Field';
import { FormDialog } from '@/shared/ui/FormDialog';
import { Notice } from '@/shared/ui/States';
import { editEvent } from '../api/changes';
import { dancesIn, levelsOf } from '../choices';
import type { Catalogue, Event } from '../types';
import { dancesOf, hasOwnName } from '../words';
import { OwnChips } from './Chips';
import { AgeField, CardsField } from './fields';
import styles from './forms.module.css';
import { type DialogProps, useDialogDraft } from './useDialogDraft';

interface Props extends DialogProps {
  catalogue: Catalogue;
  events: Event[];
  event: Event;
  begun: boolean;
  /** It is being deleted. */
  leaving: boolean;
  onSplit: () => void;
  onDelete: () => void;
}

type Edits = Partial<
  Pick<Event, 'name' | 'level' | 'style' | 'ageCategory' | 'cardMode'> & { dances: string[] }
>;

export function EditEvent({ catalogue, events, event, begun, ...props }: Props) {
  // Only what was touched is sent, so that a guessed level stays a guess until it is chosen.
  const { draft, change, errors, form } = useDialogDraft<Edits>(
    {},
    (edits) => editEvent(event, edits),
    props,
    ['name', 'level', 'dances'],
  );
  const { name, level, style, ageCategory, cardMode, dances } = {
    ...event,
    dances: dancesOf(event),
    ...draft,
  };
  const guessed = event.levelGuessed && !draft.level;
  const unrenamed =
    !hasOwnName(event) && Object.keys(draft).some((key) => key !== 'cardMode') && !draft.name;

  return (
    <FormDialog
      {...form}
      title="Edit event"
      submitLabel="Save"
      ready={Object.keys(draft).length > 0 && dances.length > 0}
      aside={
        !begun && (
          <>
            <Button variant="danger" busy={props.leaving} onClick={props.onDelete}>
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
        error={errors.name}
        value={name}
        onChange={({ target }) => change({ name: target.value })}
      />
      <OwnChips
        single
        legend="Level"
        noun="level"
        options={levelsOf(catalogue, events)}
        chosen={guessed ? [] : [level]}
        onChange={([level]) => change({ level })}
        error={errors.level}
        note={
          guessed && (
            <Notice tone="warn">
              Its name gave no level, so it counts as {level} until you choose one.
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
        error={errors.dances}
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
    </FormDialog>
  );
}
