import { useQuery } from '@tanstack/react-query';
import { useState } from 'react';
import { Link } from 'react-router';
import { termsQuery } from '@/domain/competition/terms';
import { registryChanged } from '@/domain/entries/queries';
import { api, unwrap } from '@/shared/api/client';
import { fieldErrors, formError } from '@/shared/api/fieldErrors';
import { messageOf } from '@/shared/api/problem';
import type { Schemas } from '@/shared/api/types';
import { Section } from '@/shared/ui/AdminPage';
import { Button } from '@/shared/ui/Button';
import { classes } from '@/shared/ui/classes';
import { SelectField, TextField } from '@/shared/ui/Field';
import { Awaiting, Empty, Notice } from '@/shared/ui/States';
import { useOutcome } from '@/shared/ui/useOutcome';
import { captainsQuery, useWrite } from '../api';
import styles from '../competitors.module.css';

type Captaincy = Pick<Schemas['Captain'], 'schoolId' | 'email'>;

const appoint = ({ schoolId, email }: Captaincy) =>
  unwrap(api.POST('/api/v1/captains', { body: { schoolId, email } }));
const remove = ({ schoolId, email }: Captaincy) =>
  unwrap(api.POST('/api/v1/captains/remove', { body: { schoolId, email } }));

export function CaptainsTab() {
  const captains = useQuery(captainsQuery);
  const terms = useQuery(termsQuery);
  const outcome = useOutcome();
  const removing = useWrite(remove, (_, captain) =>
    outcome.report({
      message: `Removed ${captain.email}.`,
      undo: () => appoint(captain).then(() => registryChanged()),
    }),
  );
  if (!captains.data || !terms.data) return <Awaiting query={captains.data ? terms : captains} />;

  return (
    <>
      <Appoint
        schools={terms.data.schools}
        onDone={({ email }) => outcome.report({ message: `Mailed ${email} a link to their team.` })}
      />
      {outcome.view}
      {captains.data.length === 0 ? (
        <Empty title="No captains yet">Dancers can register without one.</Empty>
      ) : (
        <Section title="Captains">
          <ul className={styles.rows}>
            {captains.data.map((captain) => (
              <li key={captain.schoolId + captain.email}>
                <div className={styles.subject}>
                  <Link to={`/team?school=${captain.schoolId}`}>
                    <strong>{captain.school}</strong>
                  </Link>
                  <p>{captain.email}</p>
                </div>
                <Button
                  size="small"
                  aria-label={`Remove ${captain.email} from ${captain.school}`}
                  busy={removing.isPending}
                  onClick={() =>
                    removing.mutate(captain, {
                      onError: (error) => outcome.refuse(messageOf(error)),
                    })
                  }
                >
                  Remove
                </Button>
              </li>
            ))}
          </ul>
        </Section>
      )}
    </>
  );
}

interface AppointProps {
  schools: Schemas['SchoolName'][];
  onDone: (captain: Captaincy) => void;
}

function Appoint({ schools, onDone }: AppointProps) {
  const [schoolId, setSchoolId] = useState('');
  const [email, setEmail] = useState('');
  const appointing = useWrite(appoint, (_, captain) => {
    setEmail('');
    onDone(captain);
  });
  const refusal = formError(appointing.error, ['email']);

  return (
    <Section
      title="Appoint a captain"
      lead={
        <>
          A captain enters and edits their school’s dancers, uploads its sheet and sees its invoice.
          They sign in by mail, with no password. If the school is missing,{' '}
          <Link to="/admin/settings?tab=schools">add it</Link>.
        </>
      }
    >
      <form
        className={classes(styles.tools, styles.labelled)}
        onSubmit={(event) => {
          event.preventDefault();
          appointing.mutate({ schoolId, email });
        }}
      >
        <SelectField
          label="School"
          required
          value={schoolId}
          onChange={({ target }) => setSchoolId(target.value)}
        >
          <option value="">Choose a school</option>
          {schools.map(({ id, name }) => (
            <option key={id} value={id}>
              {name}
            </option>
          ))}
        </SelectField>
        <TextField
          label="Captain’s email"
          type="email"
          required
          autoComplete="off"
          error={fieldErrors(appointing.error).email}
          value={email}
          onChange={({ target }) => setEmail(target.value)}
        />
        <Button type="submit" variant="primary" busy={appointing.isPending}>
          Appoint
        </Button>
      </form>
      {refusal && <Notice tone="bad">{refusal}</Notice>}
    </Section>
  );
}
