import { placeName } from '@/domain/competition/places';
import { ordinal, spell } from '@/domain/competition/words';
import type { Sheet } from '@/domain/scrutineering/types';
import type { Schemas } from '@/shared/api/types';
import { classes } from '@/shared/ui/classes';
import styles from './trainees.module.css';

interface Props {
  sheet: Sheet;
  judgeId: string;
  slot: Schemas['Slot'];
}

export function TraineeCard({ sheet, judgeId, slot }: Props) {
  const card = sheet.traineeCards.find(
    (one) => one.judgeId === judgeId && one.danceId === slot.danceId,
  );
  const marks = card ? compare(sheet, card.numbers) : [];
  const agreed = marks.filter(({ agrees }) => agrees).length;
  const verdict = !card
    ? 'No card'
    : sheet.state !== 'posted'
      ? 'The result is not posted yet'
      : `${agreed} of ${marks.length} ${sheet.isFinal ? 'placed as in the result' : 'were recalled'}`;

  return (
    <div className={styles.marked}>
      <p>
        <b>{spell(slot.name)}</b> <span>{verdict}</span>
      </p>
      <ul className={styles.marks}>
        {marks.map(({ number, given, result, agrees }) => (
          <li key={number} className={classes(agrees && styles.agrees)}>
            {given && <small>{given} </small>}
            <b>{number}</b>
            {result && !agrees && <small> {result}</small>}
          </li>
        ))}
      </ul>
    </div>
  );
}

interface Mark {
  number: number;
  /** The trainee's place, in a final. */
  given?: string;
  result: string | undefined;
  agrees: boolean;
}

function compare({ isFinal, placings, recall }: Sheet, numbers: number[]): Mark[] {
  if (isFinal) {
    return numbers.map((number, index) => {
      const placing = placings.find((placing) => placing.number === number);
      const came = placing?.tied || placing?.disqualified ? '' : 'came ';
      const result = placing && came + placeName(placing).toLowerCase();
      return { number, given: ordinal(index + 1), result, agrees: placing?.place === index + 1 };
    });
  }
  return [...numbers]
    .sort((a, b) => a - b)
    .map((number) => {
      const recalled = recall?.rows.find((row) => row.number === number)?.recalled;
      return { number, result: recalled === false ? 'out' : undefined, agrees: recalled === true };
    });
}
