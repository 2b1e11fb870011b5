import { useState } from 'react';
import { count } from '@/domain/competition/words';
import { Tick } from '@/domain/entries/form/Choice';
import { useSensitive } from '@/domain/signIn/useSensitive';
import { api, unwrap } from '@/shared/api/client';
import { messageOf } from '@/shared/api/problem';
import { saveFile } from '@/shared/api/saveFile';
import { ConfirmDialog } from '@/shared/form/ConfirmDialog';
import { useWrite } from '@/shared/form/useWrite';
import { Button } from '@/shared/ui/Button';
import { Section } from '@/shared/ui/Page';
import { Notice } from '@/shared/ui/States';
import { type EntryLink, recordChanged } from '../api';
import styles from '../record.module.css';

const fetchData = () => unwrap(api.GET('/api/v1/record/download', { parseAs: 'blob' }));
const removeName = () => unwrap(api.POST('/api/v1/record/name-removal'));

export function YourData({ links }: { links: EntryLink[] }) {
  const { run, dialog } = useSensitive();
  const [removing, setRemoving] = useState(false);
  const download = useWrite(async () => saveFile(await run(fetchData), 'floorcraft-record.json'));
  const linked = links.filter(({ state }) => state === 'linked');
  const named = linked.filter(({ nameRemoved }) => !nameRemoved);

  return (
    <>
      <Section title="Your data">
        <p className={styles.note}>Everything that is held about your account, as one file.</p>
        <Button className={styles.start} busy={download.busy} onClick={() => download.run()}>
          Download your data
        </Button>
        {download.error && <Notice tone="bad">{messageOf(download.error)}</Notice>}
      </Section>
      <Section title="Your name in the results">
        <p className={styles.note}>
          You can be “Anonymous Dancer” at every competition on your record. Entries that you have
          not claimed keep your name, so claim them first.
        </p>
        {linked.length > 0 && named.length === 0 ? (
          <Notice tone="good">Your name is removed from every competition on your record.</Notice>
        ) : (
          <Button
            className={styles.start}
            variant="danger"
            disabled={named.length === 0}
            onClick={() => setRemoving(true)}
          >
            Remove my name…
          </Button>
        )}
      </Section>
      {removing && <RemoveName named={named} onClose={() => setRemoving(false)} />}
      {dialog}
    </>
  );
}

interface RemoveProps {
  named: EntryLink[];
  onClose: () => void;
}

function RemoveName({ named, onClose }: RemoveProps) {
  const { run, dialog } = useSensitive();
  const [understood, setUnderstood] = useState(false);
  const places = new Map(named.map(({ competition }) => [competition.slug, competition.fullName]));
  return (
    <ConfirmDialog
      title={`Remove your name from ${count(places.size, 'competition')}?`}
      submitLabel="Remove my name"
      danger
      ready={understood}
      write={() => run(removeName)}
      refresh={recordChanged}
      onClose={onClose}
    >
      <p className={styles.note} tabIndex={-1} data-autofocus>
        {new Intl.ListFormat('en').format(places.values())}
      </p>
      <ul className={styles.effects}>
        <li>
          You become “Anonymous Dancer” on their pages, in their exports and on your partners’
          records, even where you have yet to dance.
        </li>
        <li>
          Your name and email address go from their notes, logs, waiting forms and unsent mail. Your
          partner requests are deleted.
        </li>
        <li>You stop being a captain there, and their invoices are no longer sent to you.</li>
        <li>
          Your record turns private. If your account or your profile has this name, it loses it too.
        </li>
        <li>Placings, marks and points stay as they are, and you still see yours here.</li>
        <li>What was printed or downloaded before is out of our reach.</li>
      </ul>
      <Tick checked={understood} onChange={({ target }) => setUnderstood(target.checked)}>
        I understand that this cannot be undone
      </Tick>
      {dialog}
    </ConfirmDialog>
  );
}
