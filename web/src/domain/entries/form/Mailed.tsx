import { useWrite } from '@/shared/form/useWrite';
import { Button } from '@/shared/ui/Button';
import { Notice } from '@/shared/ui/States';
import styles from './form.module.css';
import { SentHeading } from './SentHeading';

interface Props {
  email: string;
  send: () => Promise<unknown>;
  onEdit: () => void;
  onStartOver: () => void;
}

export function Mailed({ email, send, onEdit, onStartOver }: Props) {
  const resend = useWrite(send);
  return (
    <div className={styles.mailed}>
      <SentHeading>Check your mail</SentHeading>
      <p>
        We sent a link to <b>{email}</b>. Open it to confirm: until then, you are not entered.
      </p>
      <p className={styles.note}>
        The form keeps its price for two weeks, and a corrected one replaces it. No mail? Look in
        your spam folder.
      </p>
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
