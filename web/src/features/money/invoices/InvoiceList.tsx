import { useMemo } from 'react';
import { Link, useLocation } from 'react-router';
import { count } from '@/domain/competition/words';
import type { Letter } from '@/domain/mail/letters';
import { LetterBadge } from '@/domain/mail/LetterState';
import { useMoney } from '@/domain/money/money';
import { useDay } from '@/domain/money/words';
import { fold, matcher } from '@/shared/text/search';
import { Section } from '@/shared/ui/AdminPage';
import { Badge } from '@/shared/ui/Badge';
import { Button } from '@/shared/ui/Button';
import { SelectField } from '@/shared/ui/Field';
import { SearchBar, SearchField } from '@/shared/ui/Search';
import { Empty } from '@/shared/ui/States';
import { useFilters } from '@/shared/ui/useFilters';
import { VirtualList } from '@/shared/ui/VirtualList';
import type { Invoice } from '../api';
import styles from './invoices.module.css';
import { useUnsentLetters } from './useUnsentLetters';

const VIEWS: { key: string; name: string; has: (invoice: Invoice) => boolean }[] = [
  { key: '', name: 'All invoices', has: () => true },
  { key: 'owing', name: 'Still owing', has: ({ balance }) => balance > 0 },
  { key: 'settled', name: 'Settled', has: ({ balance }) => balance === 0 },
  { key: 'overpaid', name: 'Overpaid', has: ({ balance }) => balance < 0 },
  { key: 'unmailed', name: 'Not mailed', has: ({ sentAt }) => !sentAt },
];

const GROUPS = [
  { kind: 'school', title: 'Schools' },
  { kind: 'person', title: 'Dancers on their own' },
];

function searchText({ payer, reference, dancers, lines }: Invoice): string {
  const words = [...dancers.map(({ name }) => name), ...lines.map(({ note }) => note)];
  return fold([payer.name, reference, ...words].join(' '));
}

export function InvoiceList({ invoices }: { invoices: Invoice[] }) {
  const [{ q, show }, filter] = useFilters(['q', 'show']);
  const unsent = useUnsentLetters();
  const indexed = useMemo(
    () => invoices.map((invoice) => ({ invoice, text: searchText(invoice) })),
    [invoices],
  );
  const groups = useMemo(() => {
    const matches = matcher(q);
    const view = VIEWS.find(({ key }) => key === show);
    const found = indexed
      .filter(({ invoice, text }) => matches(text) && (!view || view.has(invoice)))
      .map(({ invoice }) => invoice);
    return GROUPS.map(({ kind, title }) => ({
      title,
      members: found.filter(({ payer }) => payer.kind === kind),
    })).filter(({ members }) => members.length > 0);
  }, [indexed, q, show]);

  return (
    <>
      <SearchBar>
        <SearchField
          label="Search invoices"
          placeholder="School, dancer, reference or note"
          value={q}
          onChange={(q) => filter({ q })}
        />
        <SelectField
          label="Show"
          hideLabel
          value={show}
          onChange={({ target }) => filter({ show: target.value })}
        >
          {VIEWS.map(({ key, name }) => (
            <option key={key} value={key}>
              {name}
            </option>
          ))}
        </SelectField>
      </SearchBar>
      {groups.length === 0 && (
        <Empty
          title="No invoice matches"
          action={<Button onClick={() => filter({ q: '', show: '' })}>Show all</Button>}
        />
      )}
      {groups.map(({ title, members }) => (
        <Section key={title} title={title}>
          <VirtualList items={members} rowHeight={62} getKey={idOf} label={title}>
            {(invoice) => <Row invoice={invoice} unsent={unsent.get(invoice.payer.id)} />}
          </VirtualList>
        </Section>
      ))}
    </>
  );
}

const idOf = ({ payer }: Invoice) => payer.id;

function Row({ invoice, unsent }: { invoice: Invoice; unsent: Letter | undefined }) {
  const money = useMoney();
  const day = useDay();
  const { payer, dancers, reference, sentAt, email, fees, adjustments, paid, balance } = invoice;
  // The filters go along, so that the way back leads to the same list.
  const params = new URLSearchParams(useLocation().search);
  params.set('payer', payer.id);
  const facts = [
    reference,
    payer.kind === 'school' && count(dancers.length, 'dancer'),
    !unsent && (sentAt ? `Mailed ${day(sentAt)}` : email ? 'Not mailed' : 'No email address'),
  ];
  return (
    <Link to={`?${params}`} className={styles.row}>
      <span className={styles.payer}>
        {payer.name}{' '}
        <small>
          {facts.filter(Boolean).join(' · ')} {unsent && <LetterBadge letter={unsent} />}
        </small>
      </span>
      <span className={styles.figure}>
        {money(fees + adjustments)} <small>charged</small>
      </span>
      <span className={styles.figure}>
        {money(paid)} <small>paid</small>
      </span>
      <span className={styles.balance}>
        {balance === 0 ? (
          <Badge tone="good">Settled</Badge>
        ) : (
          <>
            {money(Math.abs(balance))} <small>{balance > 0 ? 'owed' : 'overpaid'}</small>
          </>
        )}
      </span>
    </Link>
  );
}
