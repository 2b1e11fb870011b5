import { Link } from 'react-router';
import { Corrected } from '@/domain/competition/Corrected';
import { Placings } from '@/domain/competition/Placings';
import { resultsPath } from '@/domain/competition/schedule';
import type { AnnouncedFinal } from './finals';
import styles from './results.module.css';

export function ResultCards({ finals, top }: { finals: AnnouncedFinal[]; top: number }) {
  return (
    <div className={styles.cards}>
      {finals.map(({ event, round, correctedAt }) => (
        <article key={event.id} className={styles.final}>
          <h3>
            <Link to={resultsPath(event)}>{event.name}</Link>
          </h3>
          <Placings final={round} top={top} />
          <Corrected at={correctedAt} />
        </article>
      ))}
    </div>
  );
}
