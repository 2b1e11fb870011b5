import { QRCodeSVG } from 'qrcode.react';
import { ROLE_NAMES } from '@/domain/competition/words';
import { Button } from '@/shared/ui/Button';
import { CopyLink } from '@/shared/ui/CopyLink';
import { Dialog } from '@/shared/ui/Dialog';
import type { Invitation } from './api';
import styles from './staff.module.css';

interface Props {
  invitation: Invitation;
  link: string;
  onClose: () => void;
}

/** At a venue, an invitation is held up to be scanned. */
export function InvitationLink({ invitation: { email, role }, link, onClose }: Props) {
  return (
    <Dialog
      title={`Invitation for ${email}`}
      onClose={onClose}
      actions={
        <Button variant="primary" onClick={onClose}>
          Done
        </Button>
      }
    >
      <p>
        Whoever opens this first joins as {ROLE_NAMES[role]}. Their device must be on this network.
      </p>
      <QRCodeSVG
        className={styles.qr}
        value={link}
        size={280}
        level="M"
        marginSize={4}
        title={`QR code that invites ${email}`}
      />
      <CopyLink label="Invitation link" link={link} />
    </Dialog>
  );
}
