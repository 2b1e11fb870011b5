import { useQuery } from '@tanstack/react-query';
import { useSearchParams } from 'react-router';
import { directoryQuery } from '@/domain/site/directory';
import { ConfirmDialog } from '@/shared/form/ConfirmDialog';
import { type EntryLink, link, recordChanged } from '../api';
import styles from '../record.module.css';

const CLAIM = /^([a-z0-9-]+)\/([0-9a-f-]+)$/;

/** Answers a competition's “This is me”. Anyone can write that link, so it only asks. */
export function ClaimDialog({ links }: { links: EntryLink[] }) {
  const [params, setParams] = useSearchParams();
  const [, slug, personId] = CLAIM.exec(params.get('claim') ?? '') ?? [];
  const directory = useQuery({ ...directoryQuery, enabled: slug !== undefined });
  if (!slug || !personId) return null;

  const known = links.find((each) => each.competition.slug === slug && each.personId === personId);
  const name = known?.name ?? params.get('name') ?? 'This dancer';
  const competition = directory.data?.find((each) => each.slug === slug)?.fullName;
  const settled = known && known.state !== 'offered';

  return (
    <ConfirmDialog
      title="Is this you?"
      submitLabel={known ? 'Add to my record' : 'Ask the organizer'}
      ready={!settled}
      write={() => link(slug, personId)}
      refresh={recordChanged}
      onClose={() => setParams({ tab: 'claims' }, { replace: true })}
    >
      <p>
        <strong>{name}</strong>
        {competition && ` at ${competition}`}
      </p>
      <p className={styles.note}>{known ? NOTES[known.state] : ASKING}</p>
    </ConfirmDialog>
  );
}

const ASKING =
  'A name alone proves nothing, so the organizer decides. They will see your account’s name and email address.';

const NOTES: Record<EntryLink['state'], string> = {
  offered:
    'These entries were made with your email address. They need the organizer’s approval only if a captain wrote it, or you are one.',
  requested: 'You have asked, and the organizer has yet to answer.',
  linked: 'These entries are on your record.',
};
