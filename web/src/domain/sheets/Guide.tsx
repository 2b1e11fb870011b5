import { useSchedule } from '@/domain/competition/queries';
import { COLUMNS, exampleCsv, exampleRows } from './example';
import styles from './Guide.module.css';

export function Guide({ forTeam, open }: { forTeam: boolean; open: boolean }) {
  const names = useSchedule().data?.events.map(({ name }) => name) ?? [];
  return (
    <details className={styles.guide} open={open}>
      <summary>What the sheet should look like</summary>
      <div className={styles.example} role="region" aria-label="An example sheet" tabIndex={0}>
        <table>
          <thead>
            <tr>
              {COLUMNS.map((column) => (
                <th key={column} scope="col">
                  {column}
                </th>
              ))}
            </tr>
          </thead>
          <tbody>
            {exampleRows(names).map((row) => (
              <tr key={row.join()}>
                {row.map((cell, index) => (
                  <td key={index}>{cell}</td>
                ))}
              </tr>
            ))}
          </tbody>
        </table>
      </div>
      <ul className={styles.points}>
        <li>
          One row for each couple in each event.{' '}
          <a
            href={`data:text/csv;charset=utf-8,${encodeURIComponent(exampleCsv(names))}`}
            download="entries.csv"
          >
            Download an example sheet
          </a>
        </li>
        <li>
          A sheet that you already have will probably do: whole names under Leader and Follower are
          understood, as are Style, Level and Dances in place of Event.
        </li>
        <li>
          Each dancer may also have a School, an Email and a fee Category, as in “Lead Email”.{' '}
          {forTeam
            ? 'A dancer with no school is put on your team.'
            : 'A couple may have a Number. An event that doesn’t exist yet is made for you.'}
        </li>
        <li>You see every change before it is saved, and no row is ever entered twice.</li>
      </ul>
    </details>
  );
}
