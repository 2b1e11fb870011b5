import { count } from '@/domain/competition/words';
import { useWrite } from '@/shared/form/useWrite';
import { Button } from '@/shared/ui/Button';
import { Notice } from '@/shared/ui/States';
import { hasFailed, type Letter, type LetterActions } from './letters';
import { LetterBadge, LetterCause } from './LetterState';
import styles from './mail.module.css';

const WHEN = new Intl.DateTimeFormat('en-US', {
  month: 'short',
  day: 'numeric',
  hour: 'numeric',
  minute: '2-digit',
});

interface Props {
  letters: Letter[];
  actions: LetterActions;
  /** Leaves out the address, which the screen has already. */
  toOneAddress?: boolean;
}

export function LetterList({ letters, actions, toOneAddress }: Props) {
  // Not in the rows: a letter that is resent is replaced by a new one.
  const resend = useWrite(actions.resend, { refresh: actions.refresh });
  const dismiss = useWrite(actions.dismiss, { refresh: actions.refresh });
  const failure = resend.failure ?? dismiss.failure;
  const givenUp = letters.filter(({ state, dismissed }) => state === 'givenUp' && !dismissed);
  return (
    <div className={styles.letters}>
      {failure && <Notice tone="bad">{failure}</Notice>}
      {givenUp.length > 1 && (
        <Button busy={resend.busy} onClick={() => resend.run(givenUp.map(({ id }) => id))}>
          Resend the {count(givenUp.length, 'email')} no longer being tried
        </Button>
      )}
      <ul className={styles.rows}>
        {letters.map((letter) => {
          const { id, to, subject, writtenAt, dismissed } = letter;
          const when = <time dateTime={writtenAt}>{WHEN.format(new Date(writtenAt))}</time>;
          return (
            <li key={id}>
              <div className={styles.words}>
                <strong>{toOneAddress ? subject : to}</strong>
                <p className={styles.facts}>
                  {!toOneAddress && `${subject} · `}
                  {when}
                </p>
                <LetterCause letter={letter} />
              </div>
              <div className={styles.outcome}>
                <LetterBadge letter={letter} />
                <div className={styles.buttons}>
                  {hasFailed(letter) && !dismissed && (
                    <Button
                      size="small"
                      variant="quiet"
                      aria-label={`Dismiss “${subject}” to ${to}`}
                      busy={dismiss.busy && dismiss.input?.includes(id)}
                      onClick={() => dismiss.run([id])}
                    >
                      Dismiss
                    </Button>
                  )}
                  <Button
                    size="small"
                    aria-label={`Resend “${subject}” to ${to}`}
                    busy={resend.busy && resend.input?.includes(id)}
                    onClick={() => resend.run([id])}
                  >
                    Resend
                  </Button>
                </div>
              </div>
            </li>
          );
        })}
      </ul>
    </div>
  );
}
