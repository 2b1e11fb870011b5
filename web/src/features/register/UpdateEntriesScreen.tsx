import { useQuery } from '@tanstack/react-query';
import { useEffect, useState } from 'react';
import { Link, useLocation, useNavigate } from 'react-router';
import { DancerPanel } from '@/domain/entries/DancerPanel';
import { EmailSignIn } from '@/domain/entries/EmailSignIn';
import { Choice } from '@/domain/entries/form/Choice';
import { meQuery } from '@/domain/entries/queries';
import { SignedInAs } from '@/domain/entries/SignedInAs';
import { OwnForms } from '@/domain/entries/waiting/OwnForms';
import { ToVouchFor } from '@/domain/entries/waiting/ToVouchFor';
import { fullName } from '@/domain/entries/words';
import type { Schemas } from '@/shared/api/types';
import { ButtonLink } from '@/shared/ui/Button';
import { Page, PageHeading } from '@/shared/ui/Page';
import { Awaiting, Empty, Notice } from '@/shared/ui/States';
import { useFilters } from '@/shared/ui/useFilters';
import { useTitle } from '@/shared/ui/useTitle';
import type { Arrival } from './arrival';
import styles from './register.module.css';

const TITLE = 'Your entries';

export default function UpdateEntriesScreen() {
  useTitle(TITLE);
  const me = useQuery(meQuery);
  if (!me.data) return <Awaiting query={me} />;
  return (
    <Page narrow>
      {me.data.email ? <SignedIn me={me.data} email={me.data.email} /> : <SignedOut />}
    </Page>
  );
}

function SignedOut() {
  return (
    <>
      <PageHeading title={TITLE}>Add or drop events, change partner, and see your fee.</PageHeading>
      <div className={styles.signIn}>
        <EmailSignIn />
      </div>
      <p className={styles.aside}>
        Not entered yet? <Link to="/register">Register</Link>
      </p>
    </>
  );
}

/** Takes the router's state out of the history, or its message would return on every reload. */
function useArrival() {
  const location = useLocation();
  const navigate = useNavigate();
  const handed = location.state as Arrival | null;
  useEffect(() => {
    if (handed) void navigate({ search: location.search }, { replace: true });
  }, [handed, location.search, navigate]);
  return useState(handed);
}

function SignedIn({ me, email }: { me: Schemas['Me']; email: string }) {
  const { dancers, teams, waiting } = me;
  const [arrival, setArrival] = useArrival();
  const [filters, setFilters] = useFilters(['dancer']);
  const people = dancers.map(({ person }) => person);
  const person = people.find(({ id }) => id === filters.dancer) ?? people[0];

  return (
    <>
      <PageHeading eyebrow={person && fullName(person)} title={TITLE} />
      {arrival?.entered && arrival.skipped.length === 0 && (
        <Notice tone="good">You’re entered. See you on the floor!</Notice>
      )}
      {arrival?.skipped.map((reason) => (
        <Notice key={reason} tone="warn">
          {reason}
        </Notice>
      ))}
      <ToVouchFor />
      <OwnForms
        forms={waiting}
        onConfirmed={({ personId, skipped, waitsFor }) => {
          setArrival({ entered: waitsFor === null, skipped });
          if (waitsFor === null) setFilters({ dancer: personId });
        }}
      />
      {person && people.length > 1 && (
        <Choice
          label="Whose entries?"
          options={people.map((each) => ({ value: each.id, label: fullName(each) }))}
          value={person.id}
          onChange={(dancer) => setFilters({ dancer })}
        />
      )}
      {person && (
        <DancerPanel
          key={person.id}
          personId={person.id}
          viewer="self"
          onChanged={() => setArrival(null)}
        />
      )}
      {!person && waiting.length === 0 && (
        <Empty
          title="No entries under this address"
          action={
            <ButtonLink to="/register" variant="primary">
              Register
            </ButtonLink>
          }
        >
          If a partner or captain entered you without it, ask them or{' '}
          <Link to="/contact">the organizers</Link> to add it.
        </Empty>
      )}
      <SignedInAs email={email}>
        {teams.map(({ schoolId, name }) => (
          <ButtonLink key={schoolId} size="small" to={`/team?school=${schoolId}`}>
            Team: {name}
          </ButtonLink>
        ))}
      </SignedInAs>
    </>
  );
}
