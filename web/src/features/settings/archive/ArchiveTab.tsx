import { useQuery } from '@tanstack/react-query';
import { siteQuery } from '@/domain/site/site';
import { patientApi, unwrap } from '@/shared/api/client';
import { messageOf } from '@/shared/api/problem';
import { saveFile } from '@/shared/api/saveFile';
import type { Schemas } from '@/shared/api/types';
import { useWrite } from '@/shared/form/useWrite';
import { Section } from '@/shared/ui/AdminPage';
import { Button } from '@/shared/ui/Button';
import { Notice } from '@/shared/ui/States';
import styles from './archive.module.css';

async function download(slug: string): Promise<string> {
  const file = await unwrap(patientApi.GET('/api/v1/archive', { parseAs: 'blob' }));
  return saveFile(file, `${slug}.zip`);
}

export function ArchiveTab({ competition: { slug } }: { competition: Schemas['Competition'] }) {
  const saving = useWrite(() => download(slug), { label: () => 'Download the archive' });
  const venue = useQuery(siteQuery).data?.venue;
  return (
    <>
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
      {venue ? (
        <Section title="After the day">
          <p>
            Download the archive and give it to the platform’s operator, who puts it in the place of
            your online site.
          </p>
        </Section>
      ) : (
        <Section
          title="A venue with no internet"
          lead="A laptop and a wifi router can run the whole day, judges’ phones included."
        >
          <ol className={styles.steps}>
            <li>Close registration and download the archive. Change nothing here after that.</li>
            <li>
              On a laptop that has Floorcraft, import it. That prints a link which makes you its
              admin.
              <code>
                floorcraft import {slug}.zip --as {slug}
              </code>
            </li>
            <li>
              Start it on the venue’s network. Then invite your staff, and print the judges’
              sign-ins, from there.
              <code>floorcraft serve --competition {slug} --listen 0.0.0.0:8080</code>
            </li>
            <li>
              Afterwards, give the laptop’s archive to the platform’s operator, who puts it in this
              site’s place.
            </li>
          </ol>
        </Section>
      )}
    </>
  );
}
