import { useMutation, useQueryClient } from '@tanstack/react-query';
import { count } from '@/domain/competition/words';
import { dashboardQuery } from '@/domain/dashboard/queries';
import { api, unwrap } from '@/shared/api/client';
import { messageOf } from '@/shared/api/problem';
import type { Schemas } from '@/shared/api/types';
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
  openFlags: { label: 'Review flags', to: '/admin/competitors?tab=flags' },
  likelyDuplicates: { label: 'Compare', to: '/admin/competitors?tab=duplicates' },
  eventsWithoutRounds: { label: 'Generate rounds', run: generateRounds },
  heldCards: { label: 'Review cards', to: '/admin/scrutineer' },
  unreleasedFinals: { label: 'Release results', to: '/admin/results' },
  undeliveredInvitations: { label: 'Check invitations', to: '/admin/staff' },
  fewJudges: { label: 'Add judges', to: '/admin/officials' },
};

export function Attention({ items }: { items: Items }) {
  const client = useQueryClient();
  const fixing = useMutation({
    mutationFn: (run: Run) => run(),
    onSuccess: () => client.invalidateQueries({ queryKey: dashboardQuery.queryKey }),
  });

  return (
    <Section title="Needs attention">
      {fixing.data && <Notice tone="good">{fixing.data}</Notice>}
      {fixing.error && <Notice tone="bad">{messageOf(fixing.error)}</Notice>}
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
                    busy={fixing.isPending}
                    onClick={() => fixing.mutate(fix.run)}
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
