import { count } from '@/domain/competition/words';
import { queries } from '@/shared/api/queries';
import { localMoment } from '@/shared/time/localDay';
import { Section } from '@/shared/ui/AdminPage';
import { Notice } from '@/shared/ui/States';

const SIZE = new Intl.NumberFormat('en', {
  style: 'unit',
  unit: 'megabyte',
  maximumSignificantDigits: 2,
});

function useBackups() {
  return queries.useQuery('get', '/api/v1/operator/backups', {}, { refetchInterval: 60_000 }).data;
}

export function BackupFailure() {
  const failure = useBackups()?.failure;
  return failure && <Notice tone="bad">The last backup failed: {failure}.</Notice>;
}

/** Only the embedded database is backed up by the server. */
export function Backups() {
  const { folder, last, kept = 0 } = useBackups() ?? {};
  if (!folder) return null;
  return (
    <Section
      title="Backups"
      lead="The server makes one every five minutes during dancing, hourly while anything changes, and otherwise daily."
    >
      <p>
        {last ? (
          <>
            <strong>Last backup: {localMoment(last.madeAt)}</strong> (
            {SIZE.format(last.bytes / 1e6)}
            ).{' '}
          </>
        ) : (
          <strong>No backup yet. </strong>
        )}
        {last ? `${count(kept, 'backup')} kept in` : 'They will be in'} <code>{folder}</code>. Copy
        them to another machine too.
      </p>
    </Section>
  );
}
