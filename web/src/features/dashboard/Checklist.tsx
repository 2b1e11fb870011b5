import { Link } from 'react-router';
import { STEPS } from '@/domain/dashboard/checklist';
import type { Schemas } from '@/shared/api/types';
import { Section } from '@/shared/ui/AdminPage';
import styles from './Checklist.module.css';

export function Checklist({ checklist }: Pick<Schemas['Dashboard'], 'checklist'>) {
  const finished = checklist.filter(({ done }) => done).length;
  const next = checklist.find(({ done }) => !done)?.step;
  return (
    <Section
      title="Set up your competition"
      actions={
        <p className={styles.tally}>
          {finished} of {checklist.length} done
        </p>
      }
    >
      <ol className={styles.steps}>
        {checklist.map(({ step, done }, index) => (
          <li key={step} data-done={done} aria-current={step === next ? 'step' : undefined}>
            <span className={styles.mark} aria-hidden>
              {done ? (
                <svg viewBox="0 0 20 20">
                  <path d="M5 10.5l3.5 3.5L15 6.5" />
                </svg>
              ) : (
                index + 1
              )}
            </span>
            <div>
              <Link to={STEPS[step].to}>
                {STEPS[step].title}
                {done && <span className="visually-hidden"> (done)</span>}
              </Link>
              {!done && <p>{STEPS[step].help}</p>}
            </div>
            <span className={styles.go} aria-hidden>
              {step === next ? (finished ? 'Continue' : 'Start') : '›'}
            </span>
          </li>
        ))}
      </ol>
    </Section>
  );
}
