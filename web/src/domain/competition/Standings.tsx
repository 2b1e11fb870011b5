import { Link } from 'react-router';
import type { Schemas } from '@/shared/api/types';
import { classes } from '@/shared/ui/classes';
import { PlaceName } from './PlaceName';
import { placeName, schoolPlace } from './places';
import { resultsPath } from './schedule';
import styles from './Standings.module.css';
import { count } from './words';

/** The schools by points, each opening to the finals that earned them. */
export function Standings({ schools }: { schools: Schemas['SchoolStanding'][] }) {
  return (
    <ol className={styles.schools} aria-label="School standings">
      {schools.map(({ name, rank, points, finals }) => (
        <li key={name}>
          <details>
            <summary className={classes(rank === 1 && styles.leader)}>
              <span className={styles.rank}>
                <PlaceName place={schoolPlace(schools, rank)} />
              </span>{' '}
              <span className={styles.name}>
                {name} <small>{count(finals.length, 'placing')}</small>
              </span>{' '}
              <span className={styles.points}>
                {points} <small>{points === 1 ? 'point' : 'points'}</small>
              </span>
            </summary>
            <table className={styles.finals} aria-label={`Points of ${name}`}>
              <thead>
                <tr>
                  <th scope="col">Final</th>
                  <th scope="col">Couple</th>
                  <th scope="col">Place</th>
                  <th scope="col">Points</th>
                </tr>
              </thead>
              <tbody>
                {finals.map((final, index) => (
                  <tr key={index}>
                    <td>
                      <Link to={resultsPath({ key: final.eventKey })}>{final.eventName}</Link>
                    </td>
                    <td>{final.number}</td>
                    <td>{placeName(final)}</td>
                    <td>{final.points}</td>
                  </tr>
                ))}
              </tbody>
            </table>
          </details>
        </li>
      ))}
    </ol>
  );
}
