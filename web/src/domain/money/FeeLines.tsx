import type { Schemas } from '@/shared/api/types';
import styles from './FeeLines.module.css';
import { useMoney } from './money';

/** How one dancer's fee adds up. */
export function FeeLines({ fee }: { fee: Schemas['Fee'] }) {
  const money = useMoney();
  return (
    <dl className={styles.lines}>
      {fee.lines.map(({ label, amount }, index) => (
        <div key={index}>
          <dt>{label}</dt>
          <dd>{money(amount)}</dd>
        </div>
      ))}
      <div className={styles.total}>
        <dt>Total</dt>
        <dd>{money(fee.total)}</dd>
      </div>
    </dl>
  );
}
