import { keepPreviousData } from '@tanstack/react-query';
import { useEffect, useState } from 'react';
import { useMoney } from '@/domain/money/money';
import { queries } from '@/shared/api/queries';
import { Section } from '@/shared/ui/AdminPage';
import { Awaiting, Notice } from '@/shared/ui/States';
import type { PriceList } from './draft';
import styles from './prices.module.css';
import { TIERS } from './tiers';

const PAUSE_MS = 250;

/** Sample fees that the server works out. `prices` is undefined while a field is blank or wrong. */
export function Examples({ prices }: { prices: PriceList | undefined }) {
  const money = useMoney();
  const [body, setBody] = useState(prices);
  useEffect(() => {
    if (!prices) return;
    const timer = setTimeout(() => setBody(prices), PAUSE_MS);
    return () => clearTimeout(timer);
  }, [prices]);

  const examples = queries.useQuery(
    'post',
    '/api/v1/terms/prices/examples',
    { body: body! },
    { enabled: body !== undefined, placeholderData: keepPreviousData },
  );

  return (
    <Section title="What dancers would pay" lead="Worked out from the prices as you type them.">
      {!prices && <Notice>These will catch up once every name and price is filled in.</Notice>}
      {examples.data ? (
        <table className={styles.examples} aria-busy={examples.isPlaceholderData}>
          <thead>
            <tr>
              <th scope="col">Dancer</th>
              {TIERS.map(({ tier, name }) => (
                <th key={tier} scope="col">
                  {name}
                </th>
              ))}
            </tr>
          </thead>
          <tbody>
            {examples.data.map((example, index) => (
              <tr key={index}>
                <th scope="row">{example.label}</th>
                {TIERS.map(({ tier }) => (
                  <td key={tier}>{money(example[tier])}</td>
                ))}
              </tr>
            ))}
          </tbody>
        </table>
      ) : (
        body && <Awaiting query={examples} />
      )}
    </Section>
  );
}
