import type { Schemas } from '@/shared/api/types';
import { Section } from '@/shared/ui/AdminPage';
import { SelectField, TextAreaField, TextField } from '@/shared/ui/Field';
import { AmountField } from '../AmountField';
import type { PartProps } from './draft';
import styles from './prices.module.css';
import { Rows } from './Rows';
import { newId } from './startingPoints';

type Style = Schemas['Style'];

const STYLES: Style[] = ['Nightclub', 'Standard', 'Latin', 'Smooth', 'Rhythm'];

export function SingleStyles({ draft, errorOf, onChange }: PartProps) {
  const free = STYLES.filter((style) => !draft.singleStyles.some((row) => row.style === style));
  const [next] = free;
  return (
    <Section title="One style only" lead="A lower fee for someone who dances nothing else.">
      <Rows
        rows={draft.singleStyles}
        nameOf={({ style }) => `${style} only`}
        fresh={next && (() => ({ style: next, percent: '50' }))}
        addLabel="Add a style"
        onChange={(singleStyles) => onChange({ singleStyles })}
      >
        {(row, index, replace) => (
          <>
            <SelectField
              label="Dancing only"
              className={styles.name}
              value={row.style}
              onChange={({ target }) => replace({ ...row, style: target.value as Style })}
            >
              {[row.style, ...free].map((style) => (
                <option key={style}>{style}</option>
              ))}
            </SelectField>
            <AmountField
              percent
              label="Pays"
              value={row.percent}
              error={errorOf(`singleStyles[${index}].percent`)}
              onChange={(percent) => replace({ ...row, percent })}
            />
          </>
        )}
      </Rows>
    </Section>
  );
}

export function Discounts({ draft, errorOf, onChange }: PartProps) {
  return (
    <Section
      title="Discounts"
      lead="For volunteers or your own team. Dancers can’t claim one: you give it to them under Competitors."
    >
      <Rows
        rows={draft.discounts}
        nameOf={({ name }, index) => name || `Discount ${index + 1}`}
        fresh={() => ({ id: newId(), name: '', amount: '', percent: '' })}
        addLabel="Add a discount"
        onChange={(discounts) => onChange({ discounts })}
      >
        {(row, index, replace) => (
          <>
            <TextField
              label="Discount"
              className={styles.name}
              value={row.name}
              error={errorOf(`discounts[${index}].name`)}
              onChange={({ target }) => replace({ ...row, name: target.value })}
            />
            <AmountField
              label="Amount off"
              value={row.amount}
              error={errorOf(`discounts[${index}].amount`)}
              onChange={(amount) => replace({ ...row, amount })}
            />
            <AmountField
              percent
              label="Percent off"
              value={row.percent}
              error={errorOf(`discounts[${index}].percent`)}
              onChange={(percent) => replace({ ...row, percent })}
            />
          </>
        )}
      </Rows>
    </Section>
  );
}

export function Tickets({ draft, errorOf, onChange }: PartProps) {
  return (
    <Section title="Spectator tickets" lead="Sold at the front desk.">
      <Rows
        rows={draft.tickets}
        nameOf={({ name }, index) => name || `Ticket ${index + 1}`}
        fresh={() => ({ id: newId(), name: '', price: '' })}
        addLabel="Add a ticket"
        onChange={(tickets) => onChange({ tickets })}
      >
        {(row, index, replace) => (
          <>
            <TextField
              label="Ticket"
              className={styles.name}
              value={row.name}
              error={errorOf(`tickets[${index}].name`)}
              onChange={({ target }) => replace({ ...row, name: target.value })}
            />
            <AmountField
              label="Price"
              value={row.price}
              error={errorOf(`tickets[${index}].price`)}
              onChange={(price) => replace({ ...row, price })}
            />
          </>
        )}
      </Rows>
    </Section>
  );
}

export function Instructions({ draft, errorOf, onChange }: PartProps) {
  return (
    <Section title="How to pay" lead="Shown on every invoice that has something left to pay.">
      <TextAreaField
        label="Payment instructions"
        hideLabel
        placeholder="Who checks are made out to, where to send them, and by when."
        value={draft.instructions}
        error={errorOf('instructions')}
        onChange={({ target }) => onChange({ instructions: target.value })}
      />
    </Section>
  );
}
