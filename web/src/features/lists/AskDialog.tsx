import { useQuery } from '@tanstack/react-query';
import { useState } from 'react';
import { Link } from 'react-router';
import type { Event } from '@/domain/competition/schedule';
import { EmailSignIn } from '@/domain/entries/EmailSignIn';
import { toggled } from '@/domain/entries/form/Choice';
import { entriesChanged, meQuery } from '@/domain/entries/queries';
import { api, unwrap } from '@/shared/api/client';
import type { Schemas } from '@/shared/api/types';
import { Form } from '@/shared/form/Form';
import { useForm } from '@/shared/form/useForm';
import { Button, ButtonLink } from '@/shared/ui/Button';
import { Dialog } from '@/shared/ui/Dialog';
import { SelectField, TextAreaField } from '@/shared/ui/Field';
import { Awaiting } from '@/shared/ui/States';
import styles from './AskDialog.module.css';
import { type Seeker, waitingRequests } from './seekers';

interface Props {
  seeker: Seeker;
  /** Every event in which they are looking in this role. */
  events: Event[];
  chosenId: string;
  onClose: () => void;
}

export function AskDialog(props: Props) {
  const { seeker, onClose } = props;
  const me = useQuery(meQuery);
  const [first, ...others] = me.data?.dancers.map(({ person }) => person) ?? [];
  if (first) return <Request {...props} askers={[first, ...others]} />;
  return (
    <Dialog
      title={`Ask ${seeker.dancer.name}`}
      onClose={onClose}
      actions={
        <Button variant="quiet" onClick={onClose}>
          Close
        </Button>
      }
    >
      {!me.data ? (
        <Awaiting query={me} />
      ) : me.data.email ? (
        <>
          <p>Nobody is registered under {me.data.email} yet. Register first, then ask.</p>
          <ButtonLink to="/register" variant="primary">
            Register
          </ButtonLink>
        </>
      ) : (
        <>
          <p>Sign in with the address that you registered with, so that they know who is asking.</p>
          <EmailSignIn />
          <p className={styles.note}>
            Not entered yet? <Link to="/register">Register first</Link>, with TBA as your partner.
          </p>
        </>
      )}
    </Dialog>
  );
}

type Askers = [Schemas['Person'], ...Schemas['Person'][]];

function Request({ seeker, events, chosenId, askers, onClose }: Props & { askers: Askers }) {
  const { name, id: toPersonId } = seeker.dancer;
  const [blank] = useState({ personId: askers[0].id, eventIds: [chosenId], message: '' });
  const form = useForm({
    saved: blank,
    save: ({ values: { personId, ...request } }) =>
      unwrap(
        api.POST('/api/v1/people/{personId}/requests', {
          params: { path: { personId } },
          body: { toPersonId, ...request },
        }),
      ),
    refresh: entriesChanged,
  });
  const { personId, eventIds } = form.values;
  const own = useQuery(meQuery).data?.dancers.filter(({ person }) => person.id === personId);
  const askedBefore = waitingRequests(own ?? [], 'sent').some(
    ({ other }) => other.id === toPersonId,
  );
  const toggle = (id: string) => form.set({ eventIds: toggled(eventIds, id) });

  if (form.write.done) {
    return (
      <Dialog
        title="Request sent"
        onClose={onClose}
        actions={
          <Button variant="primary" data-autofocus onClick={onClose}>
            Done
          </Button>
        }
      >
        <p>
          If {name} accepts, you are entered together. You will find the answer under{' '}
          <Link to="/updateEntries">your entries</Link>, where you can also take the request back.
        </p>
      </Dialog>
    );
  }
  return (
    <Dialog title={`Ask ${name}`} onClose={onClose}>
      <Form form={form} submitLabel="Send request" ready={eventIds.length > 0}>
        {askers.length > 1 && (
          <SelectField label="Who is asking" {...form.field('personId')}>
            {askers.map(({ id, firstName, lastName }) => (
              <option key={id} value={id}>
                {firstName} {lastName}
              </option>
            ))}
          </SelectField>
        )}
        <fieldset className={styles.events}>
          <legend>You would {seeker.role === 'lead' ? 'follow' : 'lead'} in</legend>
          {events.map(({ id, name }) => (
            <label key={id}>
              <input type="checkbox" checked={eventIds.includes(id)} onChange={() => toggle(id)} />
              {name}
            </label>
          ))}
        </fieldset>
        <TextAreaField
          label="Message (optional)"
          rows={3}
          placeholder="Your height, how long you have danced…"
          {...form.field('message')}
        />
        <p className={styles.note}>
          {askedBefore && 'These events are added to your earlier request. '}They are emailed, or
          else their captain is. You see each other’s address only if they accept.
        </p>
      </Form>
    </Dialog>
  );
}
