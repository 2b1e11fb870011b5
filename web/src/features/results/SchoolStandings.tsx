import { useQuery } from '@tanstack/react-query';
import { Standings } from '@/domain/competition/Standings';
import { Awaiting, Empty } from '@/shared/ui/States';
import { standingsQuery } from './api';
import styles from './results.module.css';

export function SchoolStandings() {
  const query = useQuery(standingsQuery);
  if (!query.data) return <Awaiting query={query} />;
  const { schools, points } = query.data;
  if (schools.length === 0) {
    return (
      <Empty title="No points yet">
        Schools earn points as their finals’ places are announced.
      </Empty>
    );
  }
  return (
    <section className={styles.standings}>
      <h2 className="visually-hidden">School standings</h2>
      <Standings schools={schools} />
      <p className={styles.note}>
        A final’s places earn {points.join(', ')} points, from first down. Each dancer brings half
        of the couple’s points to their school.
      </p>
    </section>
  );
}
