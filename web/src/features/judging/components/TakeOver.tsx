import { count } from '@/domain/competition/words';
import { messageOf } from '@/shared/api/problem';
import { useWrite } from '@/shared/form/useWrite';
import { Button } from '@/shared/ui/Button';
import { Notice } from '@/shared/ui/States';
import type { JudgeLink } from '../api/link';
import styles from './Overview.module.css';

interface Props {
  link: JudgeLink;
  /** This phone was the judge's before. */
  again: boolean;
  /** Cards that would count by themselves if they were sent after taking over. */
  waiting: number;
}

export function TakeOver({ link, again, waiting }: Props) {
  const attempt = useWrite(() => link.takeOver(), { label: () => 'Use this phone' });
  return (
    <>
      <Button
        variant={again ? 'secondary' : 'primary'}
        size="large"
        className={again ? undefined : styles.takeOver}
        disabled={waiting > 0}
        busy={attempt.busy}
        onClick={() => attempt.run()}
      >
        {again ? 'Use this phone again' : 'Use this phone'}
      </Button>
      {waiting > 0 && (
        <p className={styles.aside}>{count(waiting, 'card')} must reach the scrutineer first.</p>
      )}
      {attempt.error && <Notice tone="bad">{messageOf(attempt.error)}</Notice>}
    </>
  );
}
