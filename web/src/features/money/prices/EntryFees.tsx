import { Link } from 'react-router';
import { useCompetition } from '@/domain/competition/queries';
import { dateRange, ordinal } from '@/domain/competition/words';
import { Section } from '@/shared/ui/AdminPage';
import { TextField } from '@/shared/ui/Field';
import { AmountField } from '../AmountField';
import type { PartProps } from './draft';
import styles from './prices.module.css';
import { Rows } from './Rows';
import { newId } from './startingPoints';
import { TIERS } from './tiers';

export function Categories({ draft, errorOf, onChange }: PartProps) {
  return (
    <Section
      title="Entry fee"
      lead="What one person pays for their first event. Dancers pick their category when they register; anyone without one pays as the first."
    >
      <Rows
        rows={draft.categories}
        nameOf={({ name }, index) => name || `Category ${index + 1}`}
        fresh={() => ({ id: newId(), name: '', early: '', regular: '', late: '' })}
        addLabel="Add a category"
        fewest={1}
        onChange={(categories) => onChange({ categories })}
      >
        {(row, index, replace) => (
          <>
            <TextField
              label="Category"
              className={styles.name}
              value={row.name}
              error={errorOf(`categories[${index}].name`)}
              onChange={({ target }) => replace({ ...row, name: target.value })}
            />
            {TIERS.map(({ tier, name }) => (
              <AmountField
                key={tier}
                label={name}
                value={row[tier]}
                error={errorOf(`categories[${index}].${tier}`)}
                onChange={(text) => replace({ ...row, [tier]: text })}
              />
            ))}
          </>
        )}
      </Rows>
      <Periods />
    </Section>
  );
}

function Periods() {
  const competition = useCompetition().data;
  const early = competition?.dateRegistrationEarly;
  const regular = competition?.dateRegistrationOpen;
  const until = (period: string, end: string | null | undefined) =>
    end
      ? `${period} prices end on ${dateRange(end.slice(0, 10), null)}.`
      : `${period} prices have no end date.`;
  return (
    <p className={styles.help}>
      The day that a dancer first registers decides the column.{' '}
      {early || regular
        ? `${until('Early', early)} ${until('Regular', regular)}`
        : 'Until you set deadlines, everyone pays the regular price.'}{' '}
      <Link to="/admin/settings?tab=registration">Change the dates</Link>
    </p>
  );
}

export function MoreEvents({ draft, errorOf, onChange }: PartProps) {
  const next = ordinal(draft.extraEntries.length + 2);
  return (
    <Section
      title="More events"
      lead="Added to the entry fee, whatever the category or date. A flat fee needs nothing here."
    >
      <Rows
        rows={draft.extraEntries}
        nameOf={(_, index) => `${ordinal(index + 2)} event`}
        fresh={() => draft.extraEntries.at(-1) ?? ''}
        addLabel={`Give the ${next} event its own price`}
        onChange={(extraEntries) => onChange({ extraEntries })}
      >
        {(text, index, replace) => (
          <Priced
            label={`The ${ordinal(index + 2)} event`}
            value={text}
            error={errorOf(`extraEntries[${index}]`)}
            onChange={replace}
          />
        )}
      </Rows>
      <div className={styles.standing}>
        <Priced
          label={`Each event from the ${next} on`}
          placeholder="Free"
          value={draft.furtherEntries}
          error={errorOf('furtherEntries')}
          onChange={(furtherEntries) => onChange({ furtherEntries })}
        />
        <Priced
          label="Dancing two levels in one style, charged once"
          placeholder="Free"
          value={draft.secondLevel}
          error={errorOf('secondLevel')}
          onChange={(secondLevel) => onChange({ secondLevel })}
        />
      </div>
    </Section>
  );
}

/** A price at the end of the words for it, as on a menu. */
function Priced(field: Parameters<typeof AmountField>[0]) {
  return (
    <div className={styles.priced}>
      <span aria-hidden>{field.label}</span>
      <AmountField hideLabel {...field} />
    </div>
  );
}
