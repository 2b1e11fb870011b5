import { useQuery } from '@tanstack/react-query';
import { useNavigate, useSearchParams } from 'react-router';
import { termsQuery } from '@/domain/competition/terms';
import { EmailSignIn } from '@/domain/entries/EmailSignIn';
import { meQuery } from '@/domain/entries/queries';
import { SignedInAs } from '@/domain/entries/SignedInAs';
import { useCan, useSession } from '@/shared/api/session';
import type { Schemas } from '@/shared/api/types';
import { ButtonLink } from '@/shared/ui/Button';
import { SelectField } from '@/shared/ui/Field';
import { Page, PageHeading } from '@/shared/ui/Page';
import { Awaiting, Empty } from '@/shared/ui/States';
import { useTitle } from '@/shared/ui/useTitle';
import { teamPath } from './paths';
import { Team } from './Team';
import styles from './team.module.css';

export default function TeamScreen() {
  useTitle('Your team');
  const me = useQuery(meQuery);
  const session = useSession();
  const admin = useCan('organize');
  const signedIn = session.data?.account && me.data?.email;
  return (
    <Page narrow>
      {!me.data ? (
        <Awaiting query={me} />
      ) : signedIn ? (
        <>
          <Teams captaincies={me.data.teams} admin={admin} />
          <SignedInAs email={signedIn}>
            {me.data.teams.length > 0 && me.data.dancers.length > 0 && (
              <ButtonLink size="small" to="/updateEntries">
                Your entries
              </ButtonLink>
            )}
          </SignedInAs>
        </>
      ) : (
        <>
          <PageHeading eyebrow="For captains" title="Your team">
            Enter your whole team from a spreadsheet, and see what it owes. Sign in with the address
            that the organizers have for you.
          </PageHeading>
          <div className={styles.signIn}>
            <EmailSignIn />
          </div>
        </>
      )}
    </Page>
  );
}

/** A captain has their own teams to choose from, and an admin has every school's. */
function Teams({ captaincies, admin }: { captaincies: Schemas['TeamName'][]; admin: boolean }) {
  const navigate = useNavigate();
  const [params] = useSearchParams();
  const terms = useQuery({ ...termsQuery, enabled: admin });
  if (admin && !terms.data) return <Awaiting query={terms} />;

  const schools = terms.data?.schools.map(({ id, name }) => ({ schoolId: id, name })) ?? [];
  const teams = admin ? schools : captaincies;
  const wanted = params.get('school') ?? (captaincies[0] ?? teams[0])?.schoolId;
  const team = teams.find(({ schoolId }) => schoolId === wanted);

  if (!team) return <NotYours own={teams[0]} admin={admin} />;
  return (
    <Team key={team.schoolId} {...team} admin={admin}>
      {teams.length > 1 && (
        <SelectField
          className={styles.picker}
          label="Team"
          hideLabel
          value={team.schoolId}
          onChange={({ target }) => void navigate(teamPath(target.value))}
        >
          {teams.map(({ schoolId, name }) => (
            <option key={schoolId} value={schoolId}>
              {name}
            </option>
          ))}
        </SelectField>
      )}
    </Team>
  );
}

function NotYours({ own, admin }: { own: Schemas['TeamName'] | undefined; admin: boolean }) {
  if (own) {
    return (
      <Empty
        as="h1"
        title="This link isn’t to a team of yours"
        action={<ButtonLink to={teamPath(own.schoolId)}>Open {own.name}</ButtonLink>}
      />
    );
  }
  if (admin) {
    return (
      <Empty as="h1" title="No teams yet">
        A school has a team once it is in the competition’s list of schools.
      </Empty>
    );
  }
  return (
    <Empty
      as="h1"
      title="You aren’t a captain here yet"
      action={
        <>
          <ButtonLink to="/contact" variant="primary">
            Contact the organizers
          </ButtonLink>
          <ButtonLink to="/updateEntries">Your own entries</ButtonLink>
        </>
      }
    >
      The organizers appoint each school’s captains. Ask them to add your address.
    </Empty>
  );
}
