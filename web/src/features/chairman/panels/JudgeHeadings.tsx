import type { Judge } from '@/domain/scrutineering/types';
import type { Schemas } from '@/shared/api/types';
import { useLoads } from '../api';
import shared from '../chairman.module.css';
import styles from './panels.module.css';

const hoursAndMinutes = (minutes: number) => {
  const whole = Math.round(minutes);
  return `${Math.floor(whole / 60)}:${String(whole % 60).padStart(2, '0')}`;
};

const MEASURES: [string, (load: Schemas['JudgeLoad']) => string | number][] = [
  ['Rounds', ({ rounds }) => rounds],
  ['Hours in all', ({ minutes }) => hoursAndMinutes(minutes)],
  ['Longest without a break', ({ longestStintMinutes }) => hoursAndMinutes(longestStintMinutes)],
];

/** The judges across the top, each above their load for the whole competition. */
export function JudgeHeadings({ judges, awayIds }: { judges: Judge[]; awayIds: string[] }) {
  const loads = useLoads().data;
  return (
    <thead>
      <tr>
        <th scope="col">
          <span className="visually-hidden">Round</span>
        </th>
        {judges.map(({ id, letter, name }) => (
          <th key={id} scope="col" title={name} className={styles.judge}>
            <span className={shared.letter}>{letter}</span> <span>{name}</span>{' '}
            {awayIds.includes(id) && <b className={styles.away}>Away</b>}
          </th>
        ))}
      </tr>
      {MEASURES.map(([name, measure]) => (
        <tr key={name} className={styles.load}>
          <th scope="row">{name}</th>
          {judges.map(({ id }) => {
            const load = loads?.find(({ judgeId }) => judgeId === id);
            return <td key={id}>{load ? measure(load) : '–'}</td>;
          })}
        </tr>
      ))}
    </thead>
  );
}
