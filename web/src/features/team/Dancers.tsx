import { useQuery } from '@tanstack/react-query';
import { Link } from 'react-router';
import { useCouples } from '@/domain/competition/queries';
import { termsQuery } from '@/domain/competition/terms';
import { count } from '@/domain/competition/words';
import { useMoney } from '@/domain/money/money';
import type { Schemas } from '@/shared/api/types';
import { fold, matcher } from '@/shared/text/search';
import { Badge } from '@/shared/ui/Badge';
import { ButtonLink } from '@/shared/ui/Button';
import { SearchField } from '@/shared/ui/Search';
import { Empty } from '@/shared/ui/States';
import { useFilters } from '@/shared/ui/useFilters';
import styles from './Dancers.module.css';
import { teamPath } from './paths';

const FILTERS = ['q'] as const;

export function Dancers({ team: { schoolId, people } }: { team: Schemas['Team'] }) {
  const money = useMoney();
  const hasWaiver = Boolean(useQuery(termsQuery).data?.waiver);
  const couples = useCouples().data?.couples ?? [];
  const [{ q }, change] = useFilters(FILTERS);

  if (people.length === 0) return <Start schoolId={schoolId} />;

  const alone = new Set(
    couples.flatMap(({ lead, follow }) => (lead && follow ? [] : (lead ?? follow)?.id)),
  );
  const matches = matcher(q);
  const found = people.filter(({ person: { firstName, lastName, number } }) =>
    matches(fold([firstName, lastName, number].join(' '))),
  );
  return (
    <>
      <SearchField
        label="Search the team"
        placeholder="Name or number"
        value={q}
        onChange={(q) => change({ q })}
      />
      {found.length === 0 && <Empty title="Nobody matches">Try part of a name.</Empty>}
      <ul className={styles.dancers} aria-label="Dancers">
        {found.map(({ person, entries, fee, flags, payer }) => {
          const warnings = flags.filter(({ waivedBecause }) => waivedBecause === null).length;
          return (
            <li key={person.id}>
              <Link to={teamPath(schoolId, { dancer: person.id })}>
                <span className={styles.name}>
                  {person.firstName} {person.lastName} <b>{person.number}</b>
                </span>{' '}
                <span className={styles.entries}>{count(entries, 'entry', 'entries')}</span>{' '}
                <span className={styles.notes}>
                  {warnings > 0 && <Badge tone="warn">{count(warnings, 'warning')}</Badge>}
                  {alone.has(person.id) && <Badge>Needs a partner</Badge>}
                  {hasWaiver && !person.waiverAcceptedAt && <Badge>No waiver yet</Badge>}
                  {payer.id !== schoolId && <Badge>Billed separately</Badge>}
                </span>{' '}
                <span className={styles.fee}>{money(fee)}</span>
              </Link>
            </li>
          );
        })}
      </ul>
    </>
  );
}

function Start({ schoolId }: { schoolId: string }) {
  return (
    <Empty
      title="Nobody is entered yet"
      action={
        <>
          <ButtonLink to={teamPath(schoolId, { view: 'sheet' })} variant="primary">
            Upload or paste a sheet
          </ButtonLink>
          <ButtonLink to={teamPath(schoolId, { view: 'add' })}>Add one dancer</ButtonLink>
        </>
      }
    >
      The quickest way is the spreadsheet that you already keep. Dancers who register by themselves
      appear here too.
    </Empty>
  );
}
