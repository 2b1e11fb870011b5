import { count } from '@/domain/competition/words';
import { api, unwrap } from '@/shared/api/client';
import { refetch } from '@/shared/api/queries';
import type { Schemas } from '@/shared/api/types';
import { useWrite } from '@/shared/form/useWrite';
import { Section } from '@/shared/ui/AdminPage';
import { Button, ButtonLink } from '@/shared/ui/Button';
import { Notice } from '@/shared/ui/States';
import styles from './dashboard.module.css';

type Items = Schemas['Dashboard']['attention'];

/** Does the work, and says what came of it. */
type Run = () => Promise<string>;
type Fix = { label: string } & ({ to: string } | { run: Run });

async function assignNumbers(): Promise<string> {
  const { assigned } = await unwrap(api.POST('/api/v1/numbers/assign', { body: {} }));
  return `Gave numbers to ${count(assigned, 'lead')}.`;
}

async function generateRounds(): Promise<string> {
  const { events } = await unwrap(api.POST('/api/v1/schedule/generate'));
  return `Made rounds for ${count(events, 'event')}.`;
}

const FIXES: Record<Items[number]['kind'], Fix> = {
  guessedLevels: { label: 'Set levels', to: '/admin/setup' },
  unnumberedLeads: { label: 'Assign numbers', run: assignNumbers },
  unannouncedPartners: { label: 'See who', to: '/TBAList' },
  unconfirmedRegistrations: { label: 'Review', to: '/admin/competitors?tab=unconfirmed' },
  addressesToVouchFor: { label: 'Check addresses', to: '/admin/competitors?tab=unconfirmed' },
  waitingClaims: { label: 'Review claims', to: '/admin/competitors?tab=claims' },
  openFlags: { label: 'Review flags', to: '/admin/competitors?tab=flags' },
  likelyDuplicates: { label: 'Compare', to: '/admin/competitors?tab=duplicates' },
  eventsWithoutRounds: { label: 'Generate rounds', run: generateRounds },
  heldCards: { label: 'Review cards', to: '/admin/scrutineer' },
  unreleasedFinals: { label: 'Release results', to: '/admin/results' },
  undeliveredInvitations: { label: 'Check invitations', to: '/admin/staff' },
  undeliveredLetters: { label: 'Check mail', to: '/admin/mail?show=unsent' },
  delayedLetters: { label: 'See why', to: '/admin/mail?show=unsent' },
  fewJudges: { label: 'Add judges', to: '/admin/officials' },
};

export function Attention({ items }: { items: Items }) {
  const fixing = useWrite((run: Run) => run(), { refresh: () => refetch('/api/v1/dashboard') });

  return (
    <Section title="Needs attention">
      {fixing.answer && <Notice tone="good">{fixing.answer}</Notice>}
      {fixing.failure && <Notice tone="bad">{fixing.failure}</Notice>}
      {items.length === 0 ? (
        <p className={styles.muted}>Nothing right now.</p>
      ) : (
        <ul className={styles.attention}>
          {items.map(({ kind, message }) => {
            const fix = FIXES[kind];
            return (
              <li key={kind}>
                <p>{message}</p>
                {'to' in fix ? (
                  <ButtonLink size="small" to={fix.to}>
                    {fix.label}
                  </ButtonLink>
                ) : (
                  <Button
                    size="small"
                    variant="primary"
                    busy={fixing.busy}
                    onClick={() => fixing.run(fix.run)}
                  >
                    {fix.label}
                  </Button>
                )}
              </li>
            );
          })}
        </ul>
      )}
    </Section>
  );
}
