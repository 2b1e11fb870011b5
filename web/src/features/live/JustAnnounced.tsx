import { Link } from 'react-router';
import { Corrected } from '@/domain/competition/Corrected';
import { Placings } from '@/domain/competition/Placings';
import { useCompetition } from '@/domain/competition/queries';
import { itemsOf, latestAnnouncedFirst, roundPath } from '@/domain/competition/schedule';
import type { Schemas } from '@/shared/api/types';
import { Section } from '@/shared/ui/Page';
import styles from './RoundCard.module.css';

/** The final that the hall heard last, place by place, until dancing resumes. */
export function JustAnnounced({ schedule }: { schedule: Schemas['Schedule'] }) {
  const resultsShown = useCompetition().data?.resultsPageShown;
  const [item] = latestAnnouncedFirst(itemsOf(schedule));
  if (!item) return null;
  const announced = Date.parse(item.round.announcedAt ?? '');
  if (schedule.rounds.some(({ startedAt }) => Date.parse(startedAt ?? '') > announced)) return null;
  return (
    <Section title="Just announced" aside={resultsShown && <Link to="/results">All results</Link>}>
      <article className={styles.round}>
        <h3>
          <Link to={roundPath(item)}>{item.event.name}</Link>
        </h3>
        <div className={styles.heat}>
          <Placings final={item.round} top={Infinity} />
          <Corrected at={item.round.correctedAt} />
        </div>
      </article>
    </Section>
  );
}
