import { useState } from 'react';
import { useCompetition } from '@/domain/competition/queries';
import { entriesChanged } from '@/domain/entries/queries';
import { dancingWith, TIER_NAMES } from '@/domain/entries/words';
import { api, unwrap } from '@/shared/api/client';
import type { Schemas } from '@/shared/api/types';
import { ConfirmDialog } from '@/shared/form/ConfirmDialog';
import { useWrite } from '@/shared/form/useWrite';
import { Section } from '@/shared/ui/AdminPage';
import { Button } from '@/shared/ui/Button';
import { Awaiting, Empty } from '@/shared/ui/States';
import { useOutcome } from '@/shared/ui/useOutcome';
import { useUnconfirmed } from '../api';
import styles from '../competitors.module.css';

type Registration = Schemas['RegistrationSummary'];

const at = ({ id }: Registration) => ({ params: { path: { registrationId: id } } });
const confirm = (registration: Registration) =>
  unwrap(api.POST('/api/v1/registrations/{registrationId}/confirm', at(registration)));
const discard = (registration: Registration) =>
  unwrap(api.DELETE('/api/v1/registrations/{registrationId}', at(registration)));

export function UnconfirmedTab() {
  const query = useUnconfirmed();
  const outcome = useOutcome();
  const [discarding, setDiscarding] = useState<Registration>();
  const confirming = useWrite(confirm, {
    refresh: entriesChanged,
    onFail: outcome.fail,
    onDone: ({ skipped }, { name }) =>
      outcome.report({ message: [`Confirmed ${name}.`, ...skipped].join(' ') }),
  });
  if (!query.data) return <Awaiting query={query} />;

  return (
    <>
      {outcome.view}
      {query.data.length === 0 ? (
        <Empty title="Nothing to confirm">
          A registration waits here until the dancer opens the link in their mail.
        </Empty>
      ) : (
        <Section
          title="Waiting for confirmation"
          lead="These dancers have not opened the link in their mail. Each keeps their price, but is not entered or billed until they or you confirm."
        >
          <ul className={styles.rows}>
            {query.data.map((registration) => (
              <li key={registration.id}>
                <Summary {...registration} />
                <div className={styles.buttons}>
                  <Button
                    size="small"
                    variant="quiet"
                    aria-label={`Discard ${registration.name}`}
                    onClick={() => setDiscarding(registration)}
                  >
                    Discard
                  </Button>
                  <Button
                    size="small"
                    aria-label={`Confirm ${registration.name}`}
                    busy={confirming.busy}
                    onClick={() => confirming.run(registration)}
                  >
                    Confirm
                  </Button>
                </div>
              </li>
            ))}
          </ul>
        </Section>
      )}
      {discarding && (
        <ConfirmDialog
          title={`Discard ${discarding.name}’s registration?`}
          submitLabel="Discard"
          danger
          write={() => discard(discarding)}
          refresh={entriesChanged}
          onDone={() => outcome.report({ message: `Discarded ${discarding.name}’s registration.` })}
          onClose={() => setDiscarding(undefined)}
        >
          <p>This can’t be undone. They would have to register again, at that day’s price.</p>
        </ConfirmDialog>
      )}
    </>
  );
}

function Summary({ name, email, school, tier, submittedAt, entries }: Registration) {
  const timeZone = useCompetition().data?.timeZone;
  const sent = new Date(submittedAt).toLocaleDateString('en-US', { dateStyle: 'medium', timeZone });
  return (
    <>
      <div className={styles.subject}>
        <strong>{name}</strong>
        <p>{[email, school].filter(Boolean).join(' · ')}</p>
        <p>
          {sent} · {TIER_NAMES[tier]} price
        </p>
      </div>
      <div className={styles.detail}>
        {entries.map(({ event, role, partner }) => (
          <p key={event}>
            {event} <small>{dancingWith(role, partner)}</small>
          </p>
        ))}
      </div>
    </>
  );
}
