import { Link } from 'react-router';
import { type Notify, useNotify } from '@/domain/entries/mail/useNotify';
import { WhoIsMailed } from '@/domain/entries/mail/WhoIsMailed';
import { entriesChanged } from '@/domain/entries/queries';
import { api, unwrap } from '@/shared/api/client';
import type { Schemas } from '@/shared/api/types';
import { useWrite } from '@/shared/form/useWrite';
import { localDay } from '@/shared/time/localDay';
import { Section } from '@/shared/ui/AdminPage';
import { Button } from '@/shared/ui/Button';
import { Awaiting, Empty } from '@/shared/ui/States';
import { useOutcome } from '@/shared/ui/useOutcome';
import { useClaims } from '../api';
import styles from '../competitors.module.css';
import { dancerAddress } from '../words';

type Decision = Schemas['Claim'] & { approve: boolean };

/** What the claimant's address shows, by who wrote it on the dancer. */
const SOURCES: Record<Schemas['AddressSource'], string> = {
  own: 'The dancer was registered with this address.',
  organizer: 'An organizer wrote this address on the dancer.',
  partner: 'A partner wrote this address on the dancer.',
  captain: 'A captain wrote this address on the dancer, and it may be the captain’s own.',
};

const decide = ({ personId, accountId, approve }: Decision, { query }: Notify) =>
  unwrap(
    api.POST('/api/v1/claims/{personId}/{accountId}', {
      params: { path: { personId, accountId }, query },
      body: { approve },
    }),
  );

export function ClaimsTab() {
  const query = useClaims();
  const outcome = useOutcome();
  const notify = useNotify();
  const deciding = useWrite((decision: Decision) => decide(decision, notify), {
    refresh: entriesChanged,
    onFail: outcome.fail,
    onDone: (_, { approve, email, personName }) =>
      outcome.report({
        message: `${approve ? 'Approved' : 'Declined'} the claim of ${email} to ${personName}.`,
      }),
  });
  if (!query.data) return <Awaiting query={query} />;

  return (
    <>
      {outcome.view}
      {query.data.length === 0 ? (
        <Empty title="No claims">
          A dancer can ask you to add entries to their record, if those were made without their
          address or a captain wrote it.
        </Empty>
      ) : (
        <Section
          title="Waiting for your answer"
          lead="Approving gives the account this dancer’s placings and points, and lets it see and change their entries. Anyone can type a name, so go by the address."
        >
          <WhoIsMailed notify={notify}>
            Your answer goes to that address, and an approval to the dancer’s own address too.
          </WhoIsMailed>
          <ul className={styles.rows}>
            {query.data.map((claim) => (
              <li key={claim.personId + claim.accountId}>
                <div className={styles.subject}>
                  <Link to={dancerAddress({ id: claim.personId })}>
                    <strong>{claim.personName}</strong>
                  </Link>
                  <p>{claim.school}</p>
                </div>
                <p className={styles.detail}>
                  Claimed by {claim.email}{' '}
                  <small>
                    {[claim.accountName, localDay(claim.requestedAt)].filter(Boolean).join(' · ')}
                  </small>{' '}
                  <small>
                    {claim.addressSource
                      ? SOURCES[claim.addressSource]
                      : 'Nothing shows that this is the dancer’s address.'}
                  </small>
                </p>
                <div className={styles.buttons}>
                  {(['Decline', 'Approve'] as const).map((verb) => (
                    <Button
                      key={verb}
                      size="small"
                      variant={verb === 'Approve' ? 'secondary' : 'quiet'}
                      aria-label={`${verb} ${claim.email} as ${claim.personName}`}
                      busy={deciding.busy}
                      onClick={() => deciding.run({ ...claim, approve: verb === 'Approve' })}
                    >
                      {verb}
                    </Button>
                  ))}
                </div>
              </li>
            ))}
          </ul>
        </Section>
      )}
    </>
  );
}
