import type { ReactNode } from 'react';
import { standingName } from '@/domain/competition/standing';
import { count, figure } from '@/domain/competition/words';
import type { Schemas } from '@/shared/api/types';
import { classes } from '@/shared/ui/classes';
import { DanceName, MarksTable, MovedNote, PlaceCell } from './cells';
import styles from './marks.module.css';
import own from './OwnMarks.module.css';
import { markedRounds } from './places';

type Judges = Schemas['NamedLetter'][];

interface Props {
  round: Schemas['RoundResult'];
  judges: Judges;
  number: number;
}

/** One couple's marks from each judge, round by round, the last first. */
export function OwnMarks({
  results,
  number,
}: {
  results: Schemas['EventResults'];
  number: number;
}) {
  return markedRounds(results).map((round) => {
    const Marks = round.final ? InFinal : round.publishedFinal ? InPublishedFinal : InRecall;
    return <Marks key={round.id} round={round} judges={results.judges} number={number} />;
  });
}

function InRecall({ round, judges, number }: Props) {
  const row = round.recall?.rows.find((row) => row.number === number);
  if (!round.recall || !row) return null;
  const dances = round.recall.dances.map((dance, index) => ({
    ...dance,
    marks: row.marks[index]?.map((marked) => (marked ? '×' : '')) ?? [],
  }));
  const marks = `${row.total} of ${count(row.marks.flat().length, 'mark')}`;
  const kind = row.disqualified ? 'disqualified' : row.recalled ? 'recalled' : 'out';
  return (
    <ByJudge
      name={round.name}
      verdict={`${marks}, ${standingName({ kind }).toLowerCase()}`}
      dances={dances}
      judges={judges}
    />
  );
}

function InFinal({ round, judges, number }: Props) {
  const dances = (round.final?.dances ?? []).flatMap((dance) =>
    dance.rows
      .filter((row) => row.number === number)
      .map((row) => ({
        ...dance,
        row,
        marks: row.marks.map((mark) => (row.withdrawn ? '–' : figure(mark))),
      })),
  );
  if (dances.length === 0) return null;
  const missed = dances.filter(({ row }) => row.withdrawn).length;
  return (
    <>
      <ByJudge
        name={round.name}
        verdict={missed > 0 ? `Withdrew from ${count(missed, 'dance')}` : 'Each judge’s place'}
        dances={dances}
        judges={judges}
      >
        <tr>
          <th scope="row" className={own.judge}>
            <b>Place</b>
          </th>
          {dances.map(({ row }, index) => (
            <PlaceCell key={index} row={row} />
          ))}
        </tr>
      </ByJudge>
      <MovedNote rows={dances.map(({ row }) => row)} />
    </>
  );
}

function InPublishedFinal({ round: { name, publishedFinal }, judges, number }: Props) {
  const row = publishedFinal?.rows.find((row) => row.number === number);
  if (!publishedFinal || !row || row.marks.length === 0) return null;
  const marks = row.marks.map((mark) => String(mark ?? '–'));
  const dances = [{ name: 'Place', judges: publishedFinal.judges, marks }];
  return (
    <ByJudge name={name} verdict="The result stands as published" dances={dances} judges={judges} />
  );
}

interface TableProps {
  name: string;
  verdict: string;
  dances: { name: string; judges: string[]; marks: string[] }[];
  judges: Judges;
  /** Rows under the judges'. */
  children?: ReactNode;
}

function ByJudge({ name, verdict, dances, judges, children }: TableProps) {
  const panel = judges.filter(({ letter }) =>
    dances.some((dance) => dance.judges.includes(letter)),
  );
  return (
    <div className={own.round}>
      <div className={styles.caption}>
        <h4>{name}</h4>
        <p>{verdict}</p>
      </div>
      <MarksTable label={`${name} marks`}>
        <thead>
          <tr>
            <th scope="col" className={own.judge}>
              Judge
            </th>
            {dances.map((dance, index) => (
              <th key={index} scope="col" className={classes(styles.group, own.dance)}>
                <DanceName name={dance.name} />
              </th>
            ))}
          </tr>
        </thead>
        <tbody>
          {panel.map(({ letter, name }) => (
            <tr key={letter}>
              <th scope="row" className={own.judge}>
                {name}
              </th>
              {dances.map(({ judges, marks }, index) => (
                <td key={index} className={styles.group}>
                  {marks[judges.indexOf(letter)] ?? <small>no card</small>}
                </td>
              ))}
            </tr>
          ))}
          {children}
        </tbody>
      </MarksTable>
    </div>
  );
}
