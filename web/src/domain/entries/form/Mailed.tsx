import { useEffect, useRef } from 'react';
import { useWrite } from '@/shared/form/useWrite';
import { Button } from '@/shared/ui/Button';
import { Notice } from '@/shared/ui/States';
import styles from './form.module.css';

interface Props {
  email: string;
  send: () => Promise<unknown>;
  onEdit: () => void;
  onStartOver: () => void;
}

export function Mailed({ email, send, onEdit, onStartOver }: Props) {
  const resend = useWrite(send);
  const heading = useRef<HTMLHeadingElement>(null);
  useEffect(() => {
    window.scrollTo(0, 0);
    heading.current?.focus({ preventScroll: true });
  }, []);
  return (
    <div className={styles.mailed}>
      <p className="eyebrow">One step left</p>
      <h2 ref={heading} tabIndex={-1}>
        Check your mail
      </h2>
      <p>
        We sent a link to <b>{email}</b>. Open it to confirm: until then, you are not entered.
      </p>
      <p className={styles.note}>Your price is held. No mail? Look in your spam folder.</p>
      {resend.done && <Notice tone="good">It has been sent again.</Notice>}
      {resend.failure && <Notice tone="bad">{resend.failure}</Notice>}
      <div className={styles.actions}>
        <Button busy={resend.busy} onClick={() => resend.run()}>
          Send it again
        </Button>
        <Button onClick={onEdit}>Back to the form</Button>
        <Button variant="quiet" onClick={onStartOver}>
          Register someone else
        </Button>
      </div>
    </div>
  );
}
