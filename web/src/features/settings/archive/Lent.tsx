import { useState } from 'react';
import { api, unwrap } from '@/shared/api/client';
import type { Schemas } from '@/shared/api/types';
import { ConfirmDialog } from '@/shared/form/ConfirmDialog';
import { localMoment } from '@/shared/time/localDay';
import { Section } from '@/shared/ui/AdminPage';
import { Button } from '@/shared/ui/Button';

/** On the host, while a laptop has the competition. */
export function Lent({ loan }: { loan: Schemas['Loan'] }) {
  const [asking, setAsking] = useState(false);
  const updated = localMoment(loan.updatedAt);
  return (
    <Section
      title="Lent to a laptop"
      lead={`Since ${localMoment(loan.lentAt)}. Its last update came on ${updated}.`}
      actions={<Button onClick={() => setAsking(true)}>Take it back</Button>}
    >
      <p>
        When the day is over, choose Give it back on the laptop. Take it back from here only if the
        laptop is lost or broken.
      </p>
      {asking && (
        <ConfirmDialog
          danger
          title="Take it back without the laptop?"
          submitLabel="Take it back"
          write={() => unwrap(api.DELETE('/api/v1/loan'))}
          onClose={() => setAsking(false)}
        >
          <p>
            This site carries on from the laptop’s last update, of <strong>{updated}</strong>.
            Whatever was marked or changed there since stays on the laptop, which can then send
            nothing more.
          </p>
          <p>Judges go back to this site’s links.</p>
        </ConfirmDialog>
      )}
    </Section>
  );
}
