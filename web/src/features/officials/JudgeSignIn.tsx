import { QRCodeSVG } from 'qrcode.react';
import { useState } from 'react';
import { Form } from '@/shared/form/Form';
import { useForm } from '@/shared/form/useForm';
import { Button } from '@/shared/ui/Button';
import { CopyLink } from '@/shared/ui/CopyLink';
import { Dialog } from '@/shared/ui/Dialog';
import { Notice } from '@/shared/ui/States';
import { type Official, revokeLink } from './api';
import styles from './JudgeSignIn.module.css';

interface Props {
  judge: Official;
  next: Official | undefined;
  onOpen: (judge: Official) => void;
  onClose: () => void;
}

function Revoke({
  judge,
  onDone,
  onClose,
}: Pick<Props, 'judge' | 'onClose'> & { onDone: () => void }) {
  const form = useForm({ saved: {}, save: () => revokeLink(judge), onDone });
  return (
    <Dialog title={`Revoke the sign-in of ${judge.name}?`} onClose={onClose}>
      <Form form={form} submitLabel="Revoke" closeLabel="Keep it" danger>
        <p>
          Their phone is signed out at once, and their link, QR code and code stop working for good.
          You get new ones to give them. Marks already sent stay.
        </p>
      </Form>
    </Dialog>
  );
}

/** One judge's three ways in, to show to that judge alone. */
export function JudgeSignIn({ judge, next, onOpen, onClose }: Props) {
  const { name, letter, link, code } = judge;
  const [step, setStep] = useState<'shown' | 'asking' | 'revoked'>('shown');
  if (!link) return null;
  if (step === 'asking') {
    return (
      <Revoke judge={judge} onDone={() => setStep('revoked')} onClose={() => setStep('shown')} />
    );
  }

  return (
    <Dialog
      title={`Judge ${letter}: ${name}`}
      onClose={onClose}
      actions={
        <>
          <Button variant="quiet" className={styles.revoke} onClick={() => setStep('asking')}>
            Revoke…
          </Button>
          {next && <Button onClick={() => onOpen(next)}>Next: {next.letter}</Button>}
          <Button variant="primary" onClick={onClose}>
            Done
          </Button>
        </>
      }
    >
      {step === 'revoked' ? (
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
