import { count, spell } from '@/domain/competition/words';
import { Form } from '@/shared/form/Form';
import { useForm } from '@/shared/form/useForm';
import { Dialog } from '@/shared/ui/Dialog';
import type { Outcome } from '@/shared/ui/useOutcome';
import { addEvents } from '../api/changes';
import { dancesIn, grouped, levelsOf } from '../choices';
import type { AgeCategory, Catalogue, Cell, DialogProps, Event, Style } from '../types';
import { OwnChips, RadioChips } from './Chips';
import { AgeField, CardsField } from './fields';
import { GroupPicker, GroupPreview } from './Groups';

interface Props extends DialogProps {
  catalogue: Catalogue;
  events: Event[];
  cell: Cell | undefined;
}

interface Draft {
  style: Style;
  levels: string[];
  dances: string[];
  grouping: 'apart' | 'together' | 'own';
  /** Each dance's group, when grouping by hand. */
  numbers: [dance: string, number: number][];
  ageCategory: AgeCategory | null;
  cardMode: Event['cardMode'];
}

function groupsOf({ dances, grouping, numbers }: Draft): string[][] {
  if (grouping === 'apart') return dances.map((dance) => [dance]);
  return grouped(dances, (dance) => (grouping === 'own' && new Map(numbers).get(dance)) || 1);
}

function eventsOf(draft: Draft) {
  const { style, ageCategory } = draft;
  return draft.levels.flatMap((level) =>
    groupsOf(draft).map((dances) => {
      const cardMode = dances.length > 1 ? draft.cardMode : 'perDance';
      return { level, style, dances, ageCategory, cardMode };
    }),
  );
}

export function AddEvents({ catalogue, events, cell, onDone, onClose }: Props) {
  const form = useForm<Draft, Outcome>({
    saved: {
      style: cell?.style ?? 'Standard',
      levels: cell ? [cell.level] : [],
      dances: [],
      grouping: 'apart',
      numbers: [],
      ageCategory: null,
      cardMode: 'perDance',
    },
    save: ({ values }) => addEvents(eventsOf(values)),
    onDone,
  });
  const { values: draft, set: change } = form;
  const { style, levels, dances, grouping, numbers } = draft;
  const groups = groupsOf(draft);
  const total = levels.length * groups.length;

  return (
    <Dialog title="Add events" onClose={onClose}>
      <Form
        form={form}
        submitLabel={total > 0 ? `Add ${count(total, 'event')}` : 'Add events'}
        ready={total > 0}
      >
        <RadioChips
          legend="Style"
          options={catalogue.styles.map(({ style }): [Style, string] => [style, style])}
          value={style}
          onChange={(style) => {
            const offered = dancesIn(style, catalogue, events);
            change({ style, dances: offered.filter((dance) => dances.includes(dance)) });
          }}
        />
        <OwnChips
          legend="Levels"
          noun="level"
          options={levelsOf(catalogue, events)}
          chosen={levels}
          onChange={(levels) => change({ levels })}
        />
        <OwnChips
          legend="Dances"
          noun="dance"
          options={dancesIn(style, catalogue, events)}
          chosen={dances}
          onChange={(dances) => change({ dances })}
        />
        {dances.length > 1 && (
          <RadioChips<Draft['grouping']>
            legend="Danced as"
            options={[
              ['apart', 'An event each'],
              ['together', 'One event'],
              ['own', 'My own groups'],
            ]}
            value={grouping}
            onChange={(grouping) => change({ grouping })}
          />
        )}
        {dances.length > 1 && grouping === 'own' && (
          <GroupPicker
            dances={dances}
            numberOf={(dance) => new Map(numbers).get(dance) ?? 1}
            onChange={(dance, number) =>
              change({ numbers: [...new Map(numbers).set(dance, number)] })
            }
          />
        )}
        <GroupPreview
          title={
            total > 0
              ? `${style}, at ${new Intl.ListFormat('en').format(levels.map(spell))}:`
              : 'Choose at least one level and one dance.'
          }
          groups={total > 0 ? groups : []}
        />
        {groups.length < dances.length && (
          <CardsField value={draft.cardMode} onChange={(cardMode) => change({ cardMode })} />
        )}
        <AgeField
          catalogue={catalogue}
          value={draft.ageCategory}
          onChange={(ageCategory) => change({ ageCategory })}
        />
      </Form>
    </Dialog>
  );
}
