import { useQuery } from '@tanstack/react-query';
import { siteQuery } from '@/domain/site/site';
import { patientApi, unwrap } from '@/shared/api/client';
import { messageOf } from '@/shared/api/problem';
import { queries } from '@/shared/api/queries';
import { saveFile } from '@/shared/api/saveFile';
import type { Schemas } from '@/shared/api/types';
import { useWrite } from '@/shared/form/useWrite';
import { Section } from '@/shared/ui/AdminPage';
import { Button } from '@/shared/ui/Button';
import { Notice } from '@/shared/ui/States';
import { Borrowed } from './Borrowed';
import { Lend } from './Lend';
import { Lent } from './Lent';

async function download(slug: string): Promise<string> {
  const file = await unwrap(patientApi.GET('/api/v1/archive', { parseAs: 'blob' }));
  return saveFile(file, `${slug}.zip`);
}

export function ArchiveTab({ competition }: { competition: Schemas['Competition'] }) {
  const { slug, lent, archived, practice } = competition;
  const saving = useWrite(() => download(slug), { label: () => 'Download the archive' });
  const venue = useQuery(siteQuery).data?.venue;
  const borrowing = queries.useQuery('get', '/api/v1/borrowing', {}, { refetchInterval: 10_000 })
    .data?.borrowing;
  return (
    <>
      {lent && <Lent loan={lent} />}
      {borrowing && <Borrowed borrowing={borrowing} />}
      <Section
        title="The whole competition, in one file"
        lead="Entries, schedule, every card and ruling, results, payments, photos and the audit log. No passwords or sign-in links."
        actions={
          <Button variant="primary" busy={saving.busy} onClick={() => saving.run()}>
            Download the archive
          </Button>
        }
      >
        <p>
          It holds dancers’ email addresses and results that are not yet public, so keep it private.
        </p>
        {saving.error && <Notice tone="bad">{messageOf(saving.error)}</Notice>}
        {saving.answer && <Notice tone="good">Saved as {saving.answer}.</Notice>}
      </Section>
      {venue && borrowing === null && (
        <Section title="After the day">
          <p>
            Download the archive and give it to the platform’s operator, who puts it in the place of
            your online site.
          </p>
        </Section>
      )}
      {!venue && borrowing === null && !lent && !archived && practice !== 'rehearsal' && (
        <Lend slug={slug} />
      )}
    </>
  );
}
