import { useMemo } from 'react';
import { termsChanged } from '@/domain/entries/queries';
import { api, unwrap } from '@/shared/api/client';
import { Form } from '@/shared/form/Form';
import { useForm } from '@/shared/form/useForm';
import { Section } from '@/shared/ui/AdminPage';
import { type Draft, draftOf, type PriceList, readDraft } from './draft';
import { Categories, MoreEvents } from './EntryFees';
import { Examples } from './Examples';
import { Discounts, Instructions, SingleStyles, Tickets } from './Extras';
import styles from './prices.module.css';
import { startFrom, STARTING_POINTS } from './startingPoints';

const toBody = (draft: Draft) => readDraft(draft).prices;

export function PricesForm({ saved }: { saved: PriceList }) {
  const form = useForm({
    draft: 'prices',
    saved: draftOf(saved),
    check: (values) => {
      const { wrong, blank } = readDraft(values);
      return { ...wrong, ...blank };
    },
    save: ({ values, was }) =>
      unwrap(api.PUT('/api/v1/terms/prices', { body: { ...toBody(values), was: toBody(was) } })),
    refresh: termsChanged,
  });
  const draft = form.values;
  const { prices, wrong, sound } = useMemo(() => readDraft(draft), [draft]);
  // An unreadable price is marked as it is typed, and a blank one only on saving.
  const errorOf = (field: string) => form.error(field) ?? wrong[field];
  const part = { draft, errorOf, onChange: form.set };

  return (
    <Form form={form}>
      <Section plain title="Start from a common price list">
        <div className={styles.points}>
          {STARTING_POINTS.map((point) => (
            <button
              key={point.name}
              type="button"
              onClick={() => form.replace(startFrom(point, draft))}
            >
              <strong>{point.name}</strong> <span>{point.help}</span>
            </button>
          ))}
        </div>
      </Section>
      <div className={styles.columns}>
        <div className={styles.parts}>
          <Categories {...part} />
          <MoreEvents {...part} />
          <SingleStyles {...part} />
          <Discounts {...part} />
          <Tickets {...part} />
          <Instructions {...part} />
        </div>
        <div className={styles.beside}>
          <Examples prices={sound ? prices : undefined} />
        </div>
      </div>
    </Form>
  );
}
