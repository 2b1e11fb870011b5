import { useEffect, useRef } from 'react';
import { messageOf } from '@/shared/api/problem';
import { Button } from '@/shared/ui/Button';
import { Notice } from '@/shared/ui/States';
import styles from './form.module.css';

interface Props {
  email: string;
  resend: { mutate: () => void; isPending: boolean; isSuccess: boolean; error: unknown };
  onEdit: () => void;
  onAfresh: () => void;
}

export function Mailed({ email, resend, onEdit, onAfresh }: Props) {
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
      {resend.isSuccess && <Notice tone="good">It has been sent again.</Notice>}
      {resend.error != null && <Notice tone="bad">{messageOf(resend.error)}</Notice>}
      <div className={styles.actions}>
        <Button busy={resend.isPending} onClick={() => resend.mutate()}>
          Send it again
        </Button>
        <Button onClick={onEdit}>Back to the form</Button>
        <Button variant="quiet" onClick={onAfresh}>
          Register someone else
        </Button>
      </div>
    </div>
  );
}
