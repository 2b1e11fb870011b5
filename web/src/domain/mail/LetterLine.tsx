import { useWrite } from '@/shared/form/useWrite';
import { Button } from '@/shared/ui/Button';
import { Notice } from '@/shared/ui/States';
import { competitionLetters, type Letter } from './letters';
import { LetterBadge, LetterCause } from './LetterState';
import styles from './mail.module.css';

/** What became of one letter, with Resend, for a row that already says whom it went to. */
export function LetterLine({ letter }: { letter: Letter | undefined }) {
  const resend = useWrite(competitionLetters.resend, { refresh: competitionLetters.refresh });
  if (!letter) return null;
  return (
    <div className={styles.line}>
      <LetterBadge letter={letter} />
      <Button
        size="small"
        aria-label={`Resend to ${letter.to}`}
        busy={resend.busy}
        onClick={() => resend.run([letter.id])}
      >
        Resend
      </Button>
      <LetterCause letter={letter} />
      {resend.failure && <Notice tone="bad">{resend.failure}</Notice>}
    </div>
  );
}
