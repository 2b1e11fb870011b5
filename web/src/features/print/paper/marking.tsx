import { NO_NUMBER } from '@/domain/competition/schedule';
import { ordinal } from '@/domain/competition/words';
import type { Heat } from '@/domain/floor/recalls';
import styles from './marking.module.css';

const SPARE_BOXES = 60;
const SPARE_PLACES = 10;

const upTo = (length: number) => Array.from({ length }, (_, index) => index + 1);

/** Each heat names its sheet, in case a large round runs over the page. */
export function RecallBoxes({ heats, sheetName }: { heats: Heat[]; sheetName: string }) {
  const boxes = heats.map(({ heat, numbers }) => (
    <div key={heat} className={styles.heat}>
      <div className={styles.label}>
        <h3>Heat {heat}</h3>
        <p>{sheetName}</p>
      </div>
      <ul className={styles.boxes} aria-label={`Heat ${heat}`}>
        {numbers.map((number, index) => (
          <li key={index}>{number !== NO_NUMBER && number}</li>
        ))}
      </ul>
    </div>
  ));
  return (
    <>
      <Instruction>Circle the couples that you recall. Initial any change.</Instruction>
      {boxes}
    </>
  );
}

export function BlankBoxes({ atLeast = 0 }: { atLeast?: number }) {
  return (
    <>
      <Instruction>For a recall, write one couple’s number in each box.</Instruction>
      <div className={styles.boxes}>
        {upTo(Math.max(SPARE_BOXES, atLeast)).map((box) => (
          <span key={box} />
        ))}
      </div>
    </>
  );
}

/** A box beside each couple, for its place. A disqualified couple keeps its row, as when typed in. */
export function PlaceBoxes({
  numbers,
  disqualified,
}: {
  numbers: number[];
  disqualified: number[];
}) {
  return (
    <>
      <Instruction>Write each couple’s place, with no ties. Initial any change.</Instruction>
      <table className={styles.places}>
        <thead>
          <tr>
            <th scope="col">Couple</th>
            <th scope="col">Place</th>
          </tr>
        </thead>
        <tbody>
          {numbers.map((number, index) => (
            <tr key={index}>
              <td>{number !== NO_NUMBER && number}</td>
              <td>{disqualified.includes(number) && <small>Disqualified: leave blank</small>}</td>
            </tr>
          ))}
        </tbody>
      </table>
    </>
  );
}

/** A box under each place, for its couple. */
export function BlankPlaces() {
  return (
    <>
      <Instruction>For a final, write the couple’s number under each place.</Instruction>
      <ol className={styles.boxes}>
        {upTo(SPARE_PLACES).map((place) => (
          <li key={place} className={styles.place}>
            {ordinal(place)}
          </li>
        ))}
      </ol>
    </>
  );
}

function Instruction({ children }: { children: string }) {
  return <p className={styles.instruction}>{children}</p>;
}
