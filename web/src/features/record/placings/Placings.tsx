import type { ReactNode } from 'react';
import { count, spell } from '@/domain/competition/words';
import { Badge } from '@/shared/ui/Badge';
import { SelectField } from '@/shared/ui/Field';
import { Section } from '@/shared/ui/Page';
import { useFilters } from '@/shared/ui/useFilters';
import type { Result } from '../api';
import { madeFinal, type Outing, outingsOf, partnersOf } from '../career';
import styles from '../record.module.css';
import { ResultRow } from '../ResultRow';
import { dancesOf, dayOf } from '../words';
import { progressOf } from './progress';
import { ProgressChart } from './ProgressChart';

interface Props {
  results: Result[];
  /** The owner's controls: one beside the heading, and one for each result. */
  aside?: ReactNode;
  actionOn?: (result: Result) => ReactNode;
}

export function Placings({ results: all, aside, actionOn }: Props) {
  const [filters, setFilters] = useFilters(['style']);
  const danced = [...new Set(all.map(({ style }) => style))].sort();
  const chosen = danced.find((style) => style === filters.style);
  const results = chosen ? all.filter(({ style }) => style === chosen) : all;
  const progress = progressOf(results);
  const partners = partnersOf(results);

  return (
    <>
      {danced.length > 1 && (
        <SelectField
          label="Style"
          hideLabel
          className={styles.filter}
          value={chosen ?? ''}
          onChange={({ target }) => setFilters({ style: target.value })}
        >
          <option value="">Every style</option>
          {danced.map((style) => (
            <option key={style} value={style}>
              {spell(style)}
            </option>
          ))}
        </SelectField>
      )}
      {progress.columns.length > 1 && (
        <Section title="Progress">
          <ProgressChart key={chosen} {...progress} />
        </Section>
      )}
      <Section title="Placings" aside={aside}>
        {outingsOf(results).map((outing) => (
          <OutingCard key={outing.key} outing={outing} actionOn={actionOn} />
        ))}
      </Section>
      {partners.length > 0 && (
        <Section title="Partners">
          <ul className={styles.partners}>
            {partners.map(({ name, results: together }) => (
              <li key={name} className={styles.subject}>
                <strong>{name}</strong>{' '}
                <small>
                  {count(together.length, 'event')} ·{' '}
                  {count(together.filter(madeFinal).length, 'final')}
                  {together.some(({ declared }) => declared) &&
                    ` · ${together.filter(({ declared }) => declared).length} self-declared`}
                </small>
              </li>
            ))}
          </ul>
        </Section>
      )}
    </>
  );
}

function OutingCard({ outing, actionOn }: { outing: Outing } & Pick<Props, 'actionOn'>) {
  const { competition, date, declared, results } = outing;
  return (
    <article className={styles.group} aria-label={competition}>
      <header>
        <div>
          <h3>{competition}</h3>
          <small>{dayOf(date)}</small>
        </div>
        {declared && <Badge>Self-declared</Badge>}
      </header>
      <ul className={styles.rows}>
        {results.map((result) => (
          <ResultRow
            key={result.id}
            result={result}
            notes={[
              dancesOf(result),
              result.partner && `With ${result.partner}`,
              result.couples !== null && count(result.couples, 'couple'),
            ]}
          >
            {actionOn?.(result)}
          </ResultRow>
        ))}
      </ul>
    </article>
  );
}
