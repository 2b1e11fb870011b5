import { count } from '@/domain/competition/words';
import { LetterList } from '@/domain/mail/LetterList';
import { checkEvery, type LetterActions } from '@/domain/mail/letters';
import { api, unwrap } from '@/shared/api/client';
import { queries, refetch } from '@/shared/api/queries';
import { Section } from '@/shared/ui/AdminPage';
import { ErrorState, Notice } from '@/shared/ui/States';

const ACTIONS: LetterActions = {
  resend: (letterIds) =>
    unwrap(api.POST('/api/v1/operator/letters/resend', { body: { letterIds } })),
  dismiss: (letterIds) =>
    unwrap(api.POST('/api/v1/operator/letters/dismiss', { body: { letterIds } })),
  refresh: () => refetch('/api/v1/operator/letters'),
};

/** Shows only while something is wrong: with the mail server, or with one of the platform's own letters. */
export function PlatformMail() {
  const mail = queries.useQuery(
    'get',
    '/api/v1/operator/letters',
    {},
    { refetchInterval: ({ state }) => checkEvery(state.data?.letters) || 15_000 },
  );
  if (!mail.data) {
    return (
      mail.error && (
        <Section title="Mail">
          <ErrorState error={mail.error} onRetry={mail.refetch} />
        </Section>
      )
    );
  }
  const { queue, cause } = mail.data;
  const letters = mail.data.letters.filter(
    ({ state, dismissed }) => state !== 'waiting' && !dismissed,
  );
  if (queue.retrying === 0 && letters.length === 0) return null;
  return (
    <Section
      title="Mail"
      lead={letters.length > 0 && 'The platform’s own emails that have not been sent.'}
    >
      {queue.retrying > 0 && (
        <Notice tone="warn">
          {count(queue.retrying, 'email is', 'emails are')} delayed, counting every competition’s,
          and will be tried for three days. {cause}
        </Notice>
      )}
      {letters.length > 0 && <LetterList letters={letters} actions={ACTIONS} />}
    </Section>
  );
}
