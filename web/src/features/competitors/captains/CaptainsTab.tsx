import { useQuery } from '@tanstack/react-query';
import { useState } from 'react';
import { Link } from 'react-router';
import { termsQuery } from '@/domain/competition/terms';
import { type Notify, useNotify } from '@/domain/entries/mail/useNotify';
import { WhoIsMailed } from '@/domain/entries/mail/WhoIsMailed';
import { entriesChanged } from '@/domain/entries/queries';
import { LetterLine } from '@/domain/mail/LetterLine';
import { lettersQuery, MOST_LETTERS } from '@/domain/mail/letters';
import { api, unwrap } from '@/shared/api/client';
import type { Schemas } from '@/shared/api/types';
import { BareForm } from '@/shared/form/Form';
import { Problems } from '@/shared/form/Problems';
import { useForm } from '@/shared/form/useForm';
import { useWrite } from '@/shared/form/useWrite';
import { Section } from '@/shared/ui/AdminPage';
import { Button } from '@/shared/ui/Button';
import { classes } from '@/shared/ui/classes';
import { SelectField, TextField } from '@/shared/ui/Field';
import { Awaiting, Empty } from '@/shared/ui/States';
import { useOutcome } from '@/shared/ui/useOutcome';
import { useCaptains } from '../api';
import styles from '../competitors.module.css';

type Captaincy = Pick<Schemas['Captain'], 'schoolId' | 'email'>;

const appoint = ({ schoolId, email }: Captaincy) =>
  unwrap(api.POST('/api/v1/captains', { body: { schoolId, email } }));
const remove = ({ schoolId, email }: Captaincy, { query }: Notify) =>
  unwrap(api.POST('/api/v1/captains/remove', { params: { query }, body: { schoolId, email } }));

export function CaptainsTab() {
  const captains = useCaptains();
  const terms = useQuery(termsQuery);
  const letters = useQuery(lettersQuery({ kind: 'captain', limit: MOST_LETTERS })).data?.letters;
  const outcome = useOutcome();
  const notify = useNotify();
  const removing = useWrite((captain: Captaincy) => remove(captain, notify), {
    refresh: entriesChanged,
    onDone: (_, captain) =>
      outcome.report({
        message: `Removed ${captain.email}.`,
        undo: () => appoint(captain).then(entriesChanged),
      }),
    onFail: outcome.fail,
  });
  if (!captains.data || !terms.data) return <Awaiting query={captains.data ? terms : captains} />;

  return (
    <>
      <Appoint
        schools={terms.data.schools}
        onDone={({ email }) =>
          outcome.report({ message: `Mailing ${email} a link to their team.` })
        }
      />
      {outcome.view}
      {captains.data.length === 0 ? (
        <Empty title="No captains yet">Dancers can register without one.</Empty>
      ) : (
        <Section title="Captains">
          <WhoIsMailed notify={notify}>A captain whom you remove will be emailed.</WhoIsMailed>
          <ul className={styles.rows}>
            {captains.data.map((captain) => (
              <li key={captain.schoolId + captain.email}>
                <div className={styles.subject}>
                  <Link to={`/team?school=${captain.schoolId}`}>
                    <strong>{captain.school}</strong>
                  </Link>
                  <p>{captain.email}</p>
                </div>
                <div className={styles.subject}>
                  <LetterLine letter={letters?.find(({ to }) => to === captain.email)} />
                </div>
                <Button
                  size="small"
                  aria-label={`Remove ${captain.email} from ${captain.school}`}
                  busy={removing.busy}
                  onClick={() => removing.run(captain)}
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
  // Outside the form, so that it stays chosen for the school's next captain.
  const [schoolId, setSchoolId] = useState('');
  const form = useForm({
    saved: { email: '' },
    save: ({ values }) => appoint({ schoolId, ...values }),
    refresh: entriesChanged,
    onDone: (_, { email }) => onDone({ schoolId, email }),
  });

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
      <BareForm form={form} className={classes(styles.tools, styles.labelled)}>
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
          {...form.field('email')}
        />
        <Button type="submit" variant="primary" busy={form.write.busy}>
          Appoint
        </Button>
      </BareForm>
      <Problems form={form} />
    </Section>
  );
}
