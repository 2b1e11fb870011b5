import { Link } from 'react-router';
import { useCompetitionName } from '@/domain/competition/queries';
import styles from './register.module.css';

/** The way home, on the pages that have no top bar. */
export function Brand() {
  return (
    <Link to="/" className={styles.brand}>
      <span aria-hidden>‹ </span>
      {useCompetitionName()}
    </Link>
  );
}
