import { entriesChanged } from '@/domain/entries/queries';
import { api, unwrap } from '@/shared/api/client';
import type { Schemas } from '@/shared/api/types';
import { BareForm } from '@/shared/form/Form';
import { Problems } from '@/shared/form/Problems';
import { type FormOf, useForm } from '@/shared/form/useForm';
import { Section } from '@/shared/ui/AdminPage';
import { Button } from '@/shared/ui/Button';
import { classes } from '@/shared/ui/classes';
import { TextField } from '@/shared/ui/Field';
import { Notice } from '@/shared/ui/States';
import common from '../competitors.module.css';
import styles from './numbers.module.css';
import { parseRanges, writeRanges } from './ranges';

type Range = Record<'first' | 'last' | 'reserved', string>;

function toBody({ first, last, reserved }: Range) {
  const parsed = parseRanges(reserved);
  return {
    first: Number(first),
    last: Number(last),
    reserved: 'numbers' in parsed ? parsed.numbers : [],
  };
}

export function useRangeForm({ first, last, reserved }: Schemas['NumberPlan']) {
  return useForm<Range>({
    saved: { first: String(first), last: String(last), reserved: writeRanges(reserved) },
    check: (values) => {
      const parsed = parseRanges(values.reserved);
      return 'faulty' in parsed
        ? { reserved: `“${parsed.faulty}” is not a number, or a range like 200–210.` }
        : {};
    },
    save: ({ values, was }) =>
      unwrap(api.PUT('/api/v1/numbers', { body: { ...toBody(values), was: toBody(was) } })),
    refresh: entriesChanged,
  });
}

export function RangeForm({ form }: { form: FormOf<Range> }) {
  const { field, dirty, write } = form;
  return (
    <Section title="1. Choose the range" lead="Numbers already given stay as they are.">
      <BareForm form={form} className={common.stack}>
        <div className={classes(common.tools, common.labelled, styles.range)}>
          <TextField label="First number" type="number" required min={0} {...field('first')} />
          <TextField label="Last number" type="number" required min={0} {...field('last')} />
          <TextField
            label="Reserved numbers"
            hint="Never assigned. Write them like 113, 200–210."
            {...field('reserved')}
          />
          <Button type="submit" disabled={!dirty} busy={write.busy}>
            Save the range
          </Button>
        </div>
        <Problems form={form} />
        {write.done && <Notice tone="good">Saved the range.</Notice>}
      </BareForm>
    </Section>
  );
}
