import { useQuery } from '@tanstack/react-query';
import { spell } from '@/domain/competition/words';
import { Tick, toggled } from '@/domain/entries/form/Choice';
import { catalogueQuery } from '@/domain/entries/offer';
import { api, unwrap } from '@/shared/api/client';
import type { Schemas } from '@/shared/api/types';
import { Form } from '@/shared/form/Form';
import { useForm } from '@/shared/form/useForm';
import { Dialog } from '@/shared/ui/Dialog';
import { SelectField, TextField } from '@/shared/ui/Field';
import { Awaiting, Notice } from '@/shared/ui/States';
import { recordChanged } from '../api';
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

async function declare({ place, partner, ...rest }: Declaration) {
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
  const form = useForm<Declaration>({
    saved: { ...BLANK, ...previous, dances: [], place: '' },
    check: ({ dances }) => (dances.length > 0 ? {} : { dances: 'Choose the dances.' }),
    save: ({ values }) => declare(values),
    refresh: recordChanged,
    onDone: (_, added) => onDone(added),
  });
  const { values, field } = form;
  const dances = catalogue.data?.styles.find(({ style }) => style === values.style)?.dances;
  const dancesError = form.error('dances');

  return (
    <Dialog title="Add a result from elsewhere" onClose={onClose}>
      <Form form={form} submitLabel="Add result">
        <p className={styles.note}>It counts toward your points, and is marked self-declared.</p>
        <TextField label="Competition" data-autofocus required {...field('competition')} />
        <TextField label="Date" type="date" required {...field('date')} />
        <div className={styles.pair}>
          <SelectField label="Level" {...field('level')}>
            {LADDER.map((level) => (
              <option key={level} value={level}>
                {spell(level)}
              </option>
            ))}
          </SelectField>
          <SelectField
            label="Style"
            {...field('style')}
            onChange={({ target }) =>
              form.set({ style: target.value as Declared['style'], dances: [] })
            }
          >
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
                checked={values.dances.includes(dance)}
                onChange={() => form.set({ dances: toggled(values.dances, dance) })}
              >
                {spell(dance)}
              </Tick>
            ))}
          </fieldset>
        ) : (
          <Awaiting query={catalogue} />
        )}
        {dancesError && <Notice tone="bad">{dancesError}</Notice>}
        <div className={styles.pair}>
          <TextField
            label="Place"
            type="number"
            inputMode="numeric"
            min={1}
            required
            {...field('place')}
          />
          <SelectField label="First round" {...field('depth')}>
            {Object.entries(DEPTHS).map(([depth, name]) => (
              <option key={depth} value={depth}>
                {name}
              </option>
            ))}
          </SelectField>
        </div>
        <TextField
          label="Partner"
          placeholder="Optional"
          autoComplete="off"
          {...field('partner')}
        />
      </Form>
    </Dialog>
  );
}
