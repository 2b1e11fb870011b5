import { FeeLines } from '@/domain/money/FeeLines';
import { useMoney } from '@/domain/money/money';
import { FormSection } from '../FormSection';
import type { Panel } from './panel';
import styles from './panel.module.css';

export function Fee({ file, terms, viewer }: Panel) {
  const money = useMoney();
  const { fee, balance, payer, person } = file;
  if (fee.total === 0 && balance === 0) {
    return (
      <FormSection title="Fee">
        <p className={styles.note}>There is nothing to pay.</p>
      </FormSection>
    );
  }
  const ownBill = payer.id === person.id;
  const themselves = viewer === 'self' ? 'You pay for yourself.' : 'They pay for themselves.';
  const standing =
    balance === 0
      ? 'It is paid.'
      : `${money(Math.abs(balance))} ${balance > 0 ? 'is left to pay' : 'is overpaid'}.`;
  return (
    <FormSection title="Fee">
      <FeeLines fee={fee} />
      <p>
        {ownBill ? themselves : `This goes on the invoice of ${payer.name}.`}{' '}
        {balance !== fee.total && <b>{standing}</b>}
      </p>
      {ownBill && balance > 0 && viewer === 'self' && terms.prices.instructions && (
        <p className={styles.message}>{terms.prices.instructions}</p>
      )}
    </FormSection>
  );
}
