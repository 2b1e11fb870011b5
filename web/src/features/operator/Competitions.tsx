import { useQuery } from '@tanstack/react-query';
import { useState } from 'react';
import { Section } from '@/shared/ui/AdminPage';
import { Button } from '@/shared/ui/Button';
import { SelectField } from '@/shared/ui/Field';
import { SearchField } from '@/shared/ui/Search';
import { Awaiting, Empty } from '@/shared/ui/States';
import { useFilters } from '@/shared/ui/useFilters';
import { useOutcome } from '@/shared/ui/useOutcome';
import { consoleChanged, type Managed, managedQuery, PAGE_SIZE, setState } from './api';
import { CompetitionRow } from './CompetitionRow';
import { ManageDialog } from './ManageDialog';
import styles from './operator.module.css';
import { Pager } from './Pager';
import { STATE_ORDER, stateChanged, STATES } from './words';

export function Competitions({ onCopy }: { onCopy: (lastYear: Managed) => void }) {
  const [filters, filter] = useFilters(['q', 'state', 'page']);
  const state = STATE_ORDER.find((known) => known === filters.state);
  const page = /^[1-9]\d{0,4}$/.test(filters.page) ? Number(filters.page) : 1;
  const list = useQuery(managedQuery(filters.q.trim(), state, page));
  const filtered = Boolean(filters.q || state || page > 1);
  const nothingYet = !filtered && !list.isPlaceholderData && list.data?.total === 0;

  const [managing, setManaging] = useState<Managed>();
  const outcome = useOutcome();

  function reportChange({ slug, state: was }: Managed, now: Managed): void {
    // Deleting again would start a new 30 days, so a restore has no Undo.
    const undo = was === 'deleting' ? undefined : () => setState(slug, was).then(consoleChanged);
    outcome.report({ message: stateChanged(now), undo });
  }

  return (
    <Section
      title="Competitions"
      actions={
        !nothingYet && (
          <div role="search" className={styles.filters}>
            <SearchField
              label="Search"
              placeholder="Search"
              maxLength={120}
              value={filters.q}
              onChange={(q) => filter({ q, page: '' })}
            />
            <SelectField
              label="State"
              hideLabel
              value={state ?? ''}
              onChange={(event) => filter({ state: event.target.value, page: '' })}
            >
              <option value="">Any state</option>
              {STATE_ORDER.map((value) => (
                <option key={value} value={value}>
                  {STATES[value].name}
                </option>
              ))}
            </SelectField>
          </div>
        )
      }
    >
      {outcome.view}
      {!list.data ? (
        <Awaiting query={list} />
      ) : nothingYet ? (
        <Empty as="h3" title="No competitions yet">
          Choose New competition. All it needs is a name, and its site is up at once.
        </Empty>
      ) : list.data.competitions.length === 0 ? (
        <Empty
          as="h3"
          title="Nothing matches"
          action={
            <Button onClick={() => filter({ q: '', state: '', page: '' })}>Show them all</Button>
          }
        />
      ) : (
        <>
          <ul className={styles.rows}>
            {list.data.competitions.map((competition) => (
              <CompetitionRow
                key={competition.slug}
                competition={competition}
                onManage={() => setManaging(competition)}
              />
            ))}
          </ul>
          {list.data.total > PAGE_SIZE && (
            <Pager
              page={page}
              total={list.data.total}
              onTurn={(to) => filter({ page: to > 1 ? String(to) : '' })}
            />
          )}
        </>
      )}
      {managing && (
        <ManageDialog
          competition={
            list.data?.competitions.find(({ slug }) => slug === managing.slug) ?? managing
          }
          onClose={() => setManaging(undefined)}
          onCopy={() => {
            setManaging(undefined);
            onCopy(managing);
          }}
          onChanged={(now) => {
            setManaging(undefined);
            reportChange(managing, now);
          }}
        />
      )}
    </Section>
  );
}
