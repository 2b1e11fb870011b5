import { OutboxNotice } from '@/domain/platform/OutboxNotice';
import { Button } from '@/shared/ui/Button';
import { Dialog } from '@/shared/ui/Dialog';
import type { Managed } from './api';
import styles from './operator.module.css';

export function CreatedDialog(props: { competition: Managed; onClose: () => void }) {
  const { fullName, url, invitedOwner } = props.competition;
  return (
    <Dialog
      title={`${fullName} has its site`}
      onClose={props.onClose}
      actions={
        <Button variant="primary" data-autofocus onClick={props.onClose}>
          Done
        </Button>
      }
    >
      <a href={url} className={styles.address}>
        {new URL(url).host}
      </a>
      <p>It is unlisted and takes no entries until its organizer opens it.</p>
      {invitedOwner ? (
        <>
          <p>
            <strong>{invitedOwner}</strong> is invited to be its owner and set it up.
          </p>
          <OutboxNotice />
        </>
      ) : (
        <p>Nobody can set it up yet. Choose Manage beside it to invite its owner.</p>
      )}
    </Dialog>
  );
}
