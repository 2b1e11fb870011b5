import { count, spell } from '@/domain/competition/words';
import { ItemTime } from '@/domain/floor/time';
import { Button } from '@/shared/ui/Button';
import { task } from '../marking/words';
import type { JudgeRound } from '../types';
import styles from './Overview.module.css';

const LISTED = 4;

interface Props {
  rounds: JudgeRound[];
  /** Given while the phone would not hear a round start, so that the judge can open it. */
  onOpen?: (roundId: string) => void;
}

export function UpNext({ rounds, onOpen }: Props) {
  const [next, ...later] = rounds;
  // Out of touch, the running order may have changed too.
  const listed = onOpen ? later : later.slice(0, LISTED);
  return (
    <section className={styles.next}>
      <header>
        <h2 className="eyebrow">Next for you</h2>
        {next && !onOpen && <ItemTime id={next.id} className={styles.about} />}
      </header>
      {next ? (
        <div>
          <h3>{next.eventName}</h3>
          <p>
            {next.name} · {task(next)}
          </p>
          <p>{next.slots.map(({ name }) => spell(name)).join(' · ')}</p>
        </div>
      ) : (
        <p>No further round is ready for you.</p>
      )}
      {next && onOpen && (
        <Button variant="primary" size="large" onClick={() => onOpen(next.id)}>
          It’s on the floor: mark it
        </Button>
      )}
      {later.length > 0 && (
        <ul className={styles.later}>
          {listed.map(({ id, eventName, name }) => (
            <li key={id}>
              {eventName} <span>{name}</span>
              {onOpen && (
                <Button aria-label={`Mark ${eventName}, ${name}`} onClick={() => onOpen(id)}>
                  Mark
                </Button>
              )}
            </li>
          ))}
          {later.length > listed.length && (
            <li>
              <span>and {count(later.length - listed.length, 'more round')}</span>
            </li>
          )}
        </ul>
      )}
    </section>
  );
}
