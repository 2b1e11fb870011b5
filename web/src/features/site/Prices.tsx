import { useQuery } from '@tanstack/react-query';
import { termsQuery } from '@/domain/competition/terms';
import { TIER_NAMES } from '@/domain/entries/words';
import { useMoney } from '@/domain/money/money';
import { Section } from '@/shared/ui/Page';
import { chargesAnything, priceLines } from './priceLines';
import styles from './Prices.module.css';
import site from './site.module.css';

const TIERS = ['early', 'regular', 'late'] as const;

/** The list that dancers are billed by. */
export function Prices() {
  const prices = useQuery(termsQuery).data?.prices;
  const money = useMoney();
  if (!prices || !chargesAnything(prices)) return null;
  const flat = prices.categories.every((row) => TIERS.every((tier) => row[tier] === row.regular));
  const tiers = flat ? (['regular'] as const) : TIERS;
  return (
    <div className={site.column}>
      <Section title="Prices" aside="For each dancer">
        <table className={styles.prices}>
          <thead>
            <tr className="eyebrow">
              <th scope="col">First entry</th>
              {tiers.map((tier) => (
                <th key={tier} scope="col">
                  {flat ? 'Price' : TIER_NAMES[tier]}
                </th>
              ))}
            </tr>
          </thead>
          <tbody>
            {prices.categories.map((category) => (
              <tr key={category.id}>
                <th scope="row">{category.name}</th>
                {tiers.map((tier) => (
                  <td key={tier}>{money(category[tier])}</td>
                ))}
              </tr>
            ))}
          </tbody>
        </table>
        <dl className={styles.lines}>
          {priceLines(prices, money).map(([what, cost], index) => (
            <div key={index}>
              <dt>{what}</dt> <dd>{cost}</dd>
            </div>
          ))}
        </dl>
      </Section>
    </div>
  );
}
