import type { Sheet } from '@/domain/scrutineering/types';
import styles from './sheet.module.css';

export function Heats({ sheet, nameOf }: { sheet: Sheet; nameOf: (number: number) => string }) {
  const heats = [...new Set(sheet.couples.map(({ heat }) => heat))].sort((a, b) => a - b);
  return heats.map((heat) => (
    <div key={heat} className={styles.part}>
      <h3 className="eyebrow">{heats.length > 1 ? `Heat ${heat}` : 'Couples'}</h3>
      <ul className={styles.couples}>
        {sheet.couples
          .filter((couple) => couple.heat === heat)
          .map(({ entryId, number, scratched }) => (
            <li key={entryId}>
              {scratched ? <s>{number}</s> : <b>{number ?? '–'}</b>}{' '}
              {scratched ? <i>Scratched</i> : number === null ? 'No number yet' : nameOf(number)}
            </li>
          ))}
      </ul>
    </div>
  ));
}
