import { useQuery } from '@tanstack/react-query';
import { type ChangeEvent, useState } from 'react';
import { spell } from '@/domain/competition/words';
import { Tick, toggled } from '@/domain/entries/form/Choice';
import { refuseGaps } from '@/domain/entries/form/draft';
import { catalogueQuery } from '@/domain/entries/offer';
import { api, unwrap } from '@/shared/api/client';
import { fieldErrors, formError } from '@/shared/api/fieldErrors';
import type { Schemas } from '@/shared/api/types';
import { SelectField, TextField } from '@/shared/ui/Field';
import { FormDialog } from '@/shared/ui/FormDialog';
import { Awaiting } from '@/shared/ui/States';
import { useWrite } from '../api';
import styles from '../record.module.css';
import { LADDER } from '../words';

type Declared = Schemas['DeclaredResult'];
export type Declaration = Omit<Declared, 'place' | 'partner'> & { place: string; partner: string };

const DEPTHS: Record<Declared['depth'], string> = {
  finalOnly: 'Final',
  semiFinal: 'Semi-final',
  quarterFinal: 'Quarter-final or earlier',
};

const BLANK: Declaration = {
  competition: '',
  date: '',
  style: 'Standard',
  level: 'Bronze',
  dances: [],
  place: '',
  depth: 'finalOnly',
  partner: '',
};

const FIELDS = ['competition', 'date', 'style', 'level', 'place', 'depth', 'partner'] as const;

async function declare({ place, partner, ...rest }: Declaration) {
  if (rest.dances.length === 0) refuseGaps([{ field: 'dances', message: 'Tick the dances.' }]);
  const body = { ...rest, place: Number(place), partner: partner.trim() || undefined };
  await unwrap(api.POST('/api/v1/record/results', { body }));
}

interface Props {
  /** The result added before: the next is likely from the same day. */
  previous: Declaration | undefined;
  onDone: (added: Declaration) => void;
  onClose: () => void;
}

export function DeclareDialog({ previous, onDone, onClose }: Props) {
  const catalogue = useQuery(catalogueQuery);
  const [form, setForm] = useState<Declaration>({ ...BLANK, ...previous, dances: [], place: '' });
  const adding = useWrite(declare, (_, added) => onDone(added));
  const errors = fieldErrors(adding.error);
  const dances = catalogue.data?.styles.find(({ style }) => style === form.style)?.dances;
  function change(changes: Partial<Declaration>): void {
    setForm({ ...form, ...changes });
    if (adding.isError) adding.reset();
  }
  const field = (name: (typeof FIELDS)[number]) => ({
    required: name !== 'partner',
    value: form[name],
    error: errors[name],
    onChange: ({ target }: ChangeEvent<HTMLInputElement | HTMLSelectElement>) =>
      change({ [name]: target.value, ...(name === 'style' && { dances: [] }) }),
  });

  return (
    <FormDialog
      title="Add a result from elsewhere"
      submitLabel="Add result"
      busy={adding.isPending}
      refusal={formError(adding.error, FIELDS)}
      onSubmit={() => adding.mutate(form)}
      onClose={onClose}
    >
      <p className={styles.note}>It counts towards your points, and is marked self-declared.</p>
      <TextField label="Competition" data-autofocus {...field('competition')} />
      <TextField label="Date" type="date" {...field('date')} />
      <div className={styles.pair}>
        <SelectField label="Level" {...field('level')}>
          {LADDER.map((level) => (
            <option key={level} value={level}>
              {spell(level)}
            </option>
          ))}
        </SelectField>
        <SelectField label="Style" {...field('style')}>
          {catalogue.data?.styles.map(({ style, dances: known }) =>
            known.length === 0 ? null : (
              <option key={style} value={style}>
                {spell(style)}
              </option>
            ),
          )}
        </SelectField>
      </div>
      {dances ? (
        <fieldset className={styles.ticks}>
          <legend>Dances</legend>
          {dances.map((dance) => (
            <Tick
              key={dance}
              checked={form.dances.includes(dance)}
              onChange={() => change({ dances: toggled(form.dances, dance) })}
            >
              {spell(dance)}
            </Tick>
          ))}
        </fieldset>
      ) : (
        <Awaiting query={catalogue} />
      )}
      <div className={styles.pair}>
        <TextField label="Place" type="number" inputMode="numeric" min={1} {...field('place')} />
        <SelectField label="First round" {...field('depth')}>
          {Object.entries(DEPTHS).map(([depth, name]) => (
            <option key={depth} value={depth}>
              {name}
            </option>
          ))}
        </SelectField>
      </div>
      <TextField label="Partner" placeholder="Optional" autoComplete="off" {...field('partner')} />
    </FormDialog>
  );
}
