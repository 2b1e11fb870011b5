import { useState } from 'react';
import { patientApi, unwrap } from '@/shared/api/client';
import { refetch } from '@/shared/api/queries';
import type { Schemas } from '@/shared/api/types';
import { ConfirmDialog } from '@/shared/form/ConfirmDialog';
import { localMoment } from '@/shared/time/localDay';
import { Section } from '@/shared/ui/AdminPage';
import { Button } from '@/shared/ui/Button';
import { Notice } from '@/shared/ui/States';

/** On the laptop. */
export function Borrowed({ borrowing }: { borrowing: Schemas['Borrowing'] }) {
  const { host, state, sentAt, trouble } = borrowing;
  const [asking, setAsking] = useState(false);
  const [site, sent] = [new URL(host).host, localMoment(sentAt)];
  const isOurs = state === 'out' || state === 'returning';
  const news = {
    out: `Your site online follows this laptop whenever it has internet. It was last updated on ${sent}.`,
    returning: 'It can no longer be changed here. It goes back as soon as there is internet.',
    returned: `It was given back on ${sent}. Make any further change online.`,
    refused: `${trouble ?? ''} It was last updated on ${sent}. This laptop keeps all that it has. To have that online in its place, download the archive and give it to the platform’s operator.`,
  };
  return (
    <Section
      title={`Borrowed from ${site}`}
      actions={
        isOurs && (
          <Button variant="primary" onClick={() => setAsking(true)}>
            Give it back
          </Button>
        )
      }
    >
      {state === 'refused' ? <Notice tone="bad">{news[state]}</Notice> : <p>{news[state]}</p>}
      {isOurs && trouble && <Notice tone="warn">{trouble} It keeps trying.</Notice>}
      {asking && (
        <ConfirmDialog
          title={`Give it back to ${site}?`}
          submitLabel="Give it back"
          write={() => unwrap(patientApi.POST('/api/v1/borrowing/return'))}
          refresh={() => refetch('/api/v1/borrowing')}
          onClose={() => setAsking(false)}
        >
          <p>
            The competition goes back to your site online, which can then be changed again. This
            laptop keeps a copy that can’t be changed, so first make sure that every judge’s cards
            are in.
          </p>
        </ConfirmDialog>
      )}
    </Section>
  );
}
