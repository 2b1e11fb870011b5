import { useState } from 'react';
import { PlatformFrame } from '@/domain/platform/PlatformFrame';
import { AdminPage } from '@/shared/ui/AdminPage';
import { Button } from '@/shared/ui/Button';
import type { Managed } from './api';
import { BackupFailure, Backups } from './Backups';
import { Competitions } from './Competitions';
import { CreatedDialog } from './CreatedDialog';
import { CreateDialog } from './CreateDialog';
import type { Imported } from './import/api';
import { ImportDialog } from './import/ImportDialog';
import { ImportReport } from './import/ImportReport';
import { PlatformMail } from './PlatformMail';
import { Requests } from './Requests';

export default function OperatorScreen() {
  const [creating, setCreating] = useState<{ lastYear?: Managed }>();
  const [importing, setImporting] = useState(false);
  const [report, setReport] = useState<{ imported: Imported; replaced: boolean }>();
  const [created, setCreated] = useState<Managed>();

  return (
    <PlatformFrame title="Operator console">
      <AdminPage
        title="Operator console"
        lead="Give each competition an address and an owner. Its organizers do the rest."
        actions={
          <>
            <Button onClick={() => setImporting(true)}>Import</Button>
            <Button variant="primary" onClick={() => setCreating({})}>
              New competition
            </Button>
          </>
        }
      >
        <BackupFailure />
        <PlatformMail />
        <Requests onApproved={setCreated} />
        <Competitions onCopy={(lastYear) => setCreating({ lastYear })} />
        <Backups />
      </AdminPage>
      {creating && (
        <CreateDialog
          lastYear={creating.lastYear}
          onClose={() => setCreating(undefined)}
          onCreated={(competition) => {
            setCreating(undefined);
            setCreated(competition);
          }}
        />
      )}
      {importing && (
        <ImportDialog
          onClose={() => setImporting(false)}
          onImported={(imported, replaced) => {
            setImporting(false);
            setReport({ imported, replaced });
          }}
        />
      )}
      {report && <ImportReport {...report} onClose={() => setReport(undefined)} />}
      {created && <CreatedDialog competition={created} onClose={() => setCreated(undefined)} />}
    </PlatformFrame>
  );
}
