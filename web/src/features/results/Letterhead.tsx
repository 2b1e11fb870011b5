import { useCompetition } from '@/domain/competition/queries';
import { dateRange } from '@/domain/competition/words';
import styles from './paper.module.css';

/** On paper, it names the competition in place of the site's bars. */
export function Letterhead() {
  const competition = useCompetition().data;
  return (
    <p className={styles.letterhead}>
      <b>{competition?.fullName}</b> {dateRange(competition?.startDate, competition?.endDate)}
    </p>
  );
}
