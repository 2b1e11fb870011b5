import { useQuery } from '@tanstack/react-query';
import { Link, useNavigate } from 'react-router';
import { useCompetition, useSchedule } from '@/domain/competition/queries';
import { dateRange } from '@/domain/competition/words';
import { opensWhen } from '@/domain/entries/deadlines';
import { EntryFormView } from '@/domain/entries/EntryFormView';
import { meQuery } from '@/domain/entries/queries';
import { useRegistration } from '@/domain/entries/useRegistration';
import { fullName } from '@/domain/entries/words';
import type { Schemas } from '@/shared/api/types';
import { ButtonLink } from '@/shared/ui/Button';
import { SelectField } from '@/shared/ui/Field';
import { Page, PageHeading } from '@/shared/ui/Page';
import { Awaiting, Empty, Loading } from '@/shared/ui/States';
import { useFilters } from '@/shared/ui/useFilters';
import { useTitle } from '@/shared/ui/useTitle';
import { type Arrival, entriesPath } from './arrival';
import { Brand } from './Brand';
import { Phase } from './Phase';
import styles from './register.module.css';
import { usePrefill } from './usePrefill';

const SOMEONE_ELSE = 'new';

export default function RegisterScreen() {
  useTitle('Register');
  const query = useCompetition();
  const registration = useRegistration();
  const nothingToEnter = useSchedule().data?.events.length === 0;
  const competition = query.data;
  if (!competition) return <Awaiting query={query} />;
  const { startDate, endDate, location: place } = competition;
  const whenAndWhere = [dateRange(startDate, endDate), place].filter(Boolean).join('\n');
  return (
    <Page narrow>
      <div className={styles.top}>
        <Brand />
        <PageHeading title="Register">
          {whenAndWhere && <span className={styles.lines}>{whenAndWhere}</span>}
        </PageHeading>
        {registration.data?.open && !nothingToEnter && (
          <Phase competition={competition} phase={registration.data.phase} />
        )}
      </div>
      {!registration.data ? (
        <Awaiting query={registration} />
      ) : registration.data.closedBecause === 'notOpenYet' ? (
        <Empty
          title="Registration isn’t open yet"
          action={<ButtonLink to="/">Go to the front page</ButtonLink>}
        >
          {opensWhen(competition) ?? 'The organizers are still setting things up.'}
        </Empty>
      ) : !registration.data.open ? (
        <Closed />
      ) : nothingToEnter ? (
        <Empty title="No events yet" action={<ButtonLink to="/">Go to the front page</ButtonLink>}>
          Registration opens when the events are announced.
        </Empty>
      ) : (
        <Open />
      )}
    </Page>
  );
}

function Open() {
  const me = useQuery(meQuery);
  const [filters, setFilters] = useFilters(['dancer']);
  const navigate = useNavigate();
  const prefill = usePrefill(me.data);
  if (!me.data) return <Awaiting query={me} />;
  if (prefill.loading) return <Loading />;

  const { dancers } = me.data;
  const chosen = dancers.find(({ person }) => person.id === filters.dancer) ?? dancers[0];
  const file = filters.dancer === SOMEONE_ELSE ? undefined : chosen;

  function onEntered({ person }: Schemas['DancerFile']) {
    const state: Arrival = { entered: true, skipped: [] };
    void navigate(entriesPath(person.id), { state });
  }

  return (
    <>
      {dancers.length > 0 && (
        <SelectField
          label="Who is entering?"
          value={file?.person.id ?? SOMEONE_ELSE}
          onChange={(event) => setFilters({ dancer: event.target.value })}
        >
          {dancers.map(({ person }) => (
            <option key={person.id} value={person.id}>
              {fullName(person)}
            </option>
          ))}
          <option value={SOMEONE_ELSE}>Someone else</option>
        </SelectField>
      )}
      <p className={styles.aside}>
        Entered already, or by your partner? <Link to="/updateEntries">See your entries</Link>
      </p>
      <EntryFormView mode="public" file={file} known={prefill.known} onEntered={onEntered} />
    </>
  );
}

function Closed() {
  return (
    <Empty
      title="Registration is closed"
      action={
        <>
          <ButtonLink to="/updateEntries" variant="primary">
            See your entries
          </ButtonLink>
          <ButtonLink to="/contact">Contact the organizers</ButtonLink>
        </>
      }
    >
      Only the organizers can add or change an entry now.
    </Empty>
  );
}
