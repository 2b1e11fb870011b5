import { FeeLines } from '@/domain/money/FeeLines';
import { messageOf } from '@/shared/api/problem';
import { Notice } from '@/shared/ui/States';
import { FormSection } from '../FormSection';
import { TIER_NAMES } from '../words';
import styles from './form.module.css';
import type { Quoting } from './useQuote';

/** How the total adds up, for the dancer and for each partner whom the form enters. */
export function Price({ quoting: { quote, error }, name }: { quoting: Quoting; name: string }) {
  if (error) return <Notice tone="warn">The price can’t be shown. {messageOf(error)}</Notice>;
  if (!quote) return null;
  const fees = [{ name, fee: quote.fee }, ...quote.partnerFees];
  if (fees.every(({ fee }) => fee.total === 0)) return null;
  return (
    <FormSection title="Price">
      <div className={styles.fees}>
        {fees.map((each, index) => {
          const whose = each.name.trim() || 'The new partner';
          return (
            <div key={index} role="group" aria-label={`Fee: ${whose}`}>
              <p className="eyebrow">{whose}</p>
              <FeeLines fee={each.fee} />
            </div>
          );
        })}
      </div>
      <p className={styles.note}>
        {TIER_NAMES[quote.tier]} prices apply. Each dancer has a fee of their own, and nothing is
        paid on this page.
      </p>
    </FormSection>
  );
}
