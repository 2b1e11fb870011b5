import { Corrected } from '@/domain/competition/Corrected';
import type { Schemas } from '@/shared/api/types';
import { AsPublished } from './AsPublished';
import type { Naming } from './cells';
import styles from './EventMarks.module.css';
import { FinalTables } from './FinalTables';
import { Panel } from './Panel';
import { RecallGrid } from './RecallGrid';
import { RecallLetters } from './RecallLetters';

/** As many columns of crosses as fit a phone. */
const MOST_CROSSES = 12;

type Props = { round: Schemas['RoundResult'] } & Naming;

/** One posted round: its rulings, its panel, and its recall grid or its final's tables. */
export function RoundMarks({
  round,
  judges,
  ...naming
}: Props & { judges: Schemas['NamedLetter'][] }) {
  const { final, recall, correctedAt } = round;
  return (
    <div className={styles.stack}>
      <Corrected at={correctedAt} />
      <Rulings round={round} />
      {round.asPublished && <p className={styles.rulings}>{whyAsPublished(round)}</p>}
      <Panel round={round} judges={judges} />
      {final && <FinalTables table={final} {...naming} />}
      {round.publishedFinal && <AsPublished table={round.publishedFinal} {...naming} />}
      {recall && <Recall round={round} table={recall} {...naming} />}
    </div>
  );
}

function whyAsPublished({ recall, publishedFinal }: Schemas['RoundResult']): string {
  const judges = publishedFinal?.judges ?? recall?.dances.flatMap(({ judges }) => judges) ?? [];
  return judges.length > 0
    ? 'This result stands as it was first published. The marks on record don’t give it under the Skating System.'
    : 'This result stands as it was first published. The judges’ marks are not on record.';
}

function Rulings({ round: { name, rulings } }: { round: Schemas['RoundResult'] }) {
  if (rulings.length === 0) return null;
  return (
    <ul className={styles.rulings} aria-label={`Rulings in the ${name}`}>
      {rulings.map((sentence, index) => (
        <li key={index}>{sentence}</li>
      ))}
    </ul>
  );
}

function Recall({ round, table, ...naming }: Props & { table: Schemas['RecallTable'] }) {
  const recalled = table.rows.filter((row) => row.recalled).length;
  const cleanCut = table.rows.slice(0, recalled).every((row) => row.recalled);
  const crosses = table.dances.flatMap(({ judges }) => judges).length <= MOST_CROSSES;
  const Grid = crosses ? RecallGrid : RecallLetters;
  return (
    <>
      <p className={styles.note}>
        Each {crosses ? '×' : 'letter'} is one judge’s vote to recall. {recalled} of{' '}
        {table.rows.length} couples were recalled (✓).
        {table.rows.some((row) => row.disqualified) &&
          ' A disqualified couple (DQ) keeps its marks, but can’t be recalled.'}
        {round.manualRecall && ' This recall was set by hand, so it may not follow the totals.'}
      </p>
      <Grid
        table={table}
        label={`${round.name} marks`}
        cutAfter={cleanCut ? [recalled] : []}
        {...naming}
      />
    </>
  );
}
