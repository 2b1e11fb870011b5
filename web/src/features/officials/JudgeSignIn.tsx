import { useMutation } from '@tanstack/react-query';
import { QRCodeSVG } from 'qrcode.react';
import { useState } from 'react';
import { messageOf } from '@/shared/api/problem';
import { Button } from '@/shared/ui/Button';
import { CopyLink } from '@/shared/ui/CopyLink';
import { CloseButton, Dialog } from '@/shared/ui/Dialog';
import { Notice } from '@/shared/ui/States';
import { type Official, revokeLink } from './api';
import styles from './JudgeSignIn.module.css';

interface Props {
  judge: Official;
  next: Official | undefined;
  onOpen: (judge: Official) => void;
  onClose: () => void;
}

/** One judge's three ways in, to show to that judge alone. */
export function JudgeSignIn({ judge, next, onOpen, onClose }: Props) {
  const { name, letter, link, code } = judge;
  const [asking, setAsking] = useState(false);
  const revoking = useMutation({ mutationFn: revokeLink, onSuccess: () => setAsking(false) });
  if (!link) return null;

  if (asking) {
    return (
      <Dialog
        key="revoke"
        title={`Revoke the sign-in of ${name}?`}
        onClose={() => setAsking(false)}
        actions={
          <>
            <CloseButton variant="quiet">Keep it</CloseButton>
            <Button
              variant="danger"
              busy={revoking.isPending}
              onClick={() => revoking.mutate(judge)}
            >
              Revoke
            </Button>
          </>
        }
      >
        <p>
          Their phone is signed out at once, and their link, QR code and code stop working for good.
          You get new ones to give them. Marks already sent stay.
        </p>
        {revoking.error && <Notice tone="bad">{messageOf(revoking.error)}</Notice>}
      </Dialog>
    );
  }

  return (
    <Dialog
      title={`Judge ${letter}: ${name}`}
      onClose={onClose}
      actions={
        <>
          <Button
            variant="quiet"
            className={styles.revoke}
            onClick={() => {
              revoking.reset();
              setAsking(true);
            }}
          >
            Revoke…
          </Button>
          {next && <Button onClick={() => onOpen(next)}>Next: {next.letter}</Button>}
          <Button variant="primary" onClick={onClose}>
            Done
          </Button>
        </>
      }
    >
      {revoking.isSuccess ? (
        <Notice tone="good">The old sign-in is revoked. This one is new.</Notice>
      ) : (
        <p className={styles.note}>Whoever has one of these can mark as this judge.</p>
      )}
      {/* Dark on white with a full margin in either theme, which every scanner reads. */}
      <QRCodeSVG
        className={styles.qr}
        value={link}
        size={320}
        level="M"
        marginSize={4}
        title={`QR code that signs in ${name}`}
      />
      <p className={styles.code}>
        <span className={styles.note}>
          Scan it, or go to <b>{new URL(link).host}/judges</b> and type
        </span>
        <code>{code}</code>
      </p>
      <CopyLink key={link} label="Private link" link={link} />
    </Dialog>
  );
}
