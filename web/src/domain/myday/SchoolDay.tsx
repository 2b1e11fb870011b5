import { type ReactNode, useMemo } from 'react';
import { Link } from 'react-router';
import { type Partnership, schoolPath } from '@/domain/competition/couples';
import { isToCome } from '@/domain/competition/schedule';
import { isOver } from '@/domain/competition/standing';
import { count } from '@/domain/competition/words';
import type { Schemas } from '@/shared/api/types';
import { Section } from '@/shared/ui/Page';
import { byRound, latestVerdicts, linesOf } from './days';
import styles from './MyDay.module.css';
import { TeamRounds } from './TeamRounds';

interface Props {
  schedule: Schemas['Schedule'];
  couples: Partnership[];
}

const NEXT_SHOWN = 2;

/** Every round that a school's couples have reached: those to come, then those decided. */
export function SchoolDay({ schedule, couples }: Props) {
  const lines = useMemo(() => linesOf(schedule, couples), [schedule, couples]);
  const ahead = schedule.rounds.every(isToCome) ? 'To dance' : 'Still dancing';
  const parts = {
    [ahead]: lines.filter(({ standing }) => !isOver(standing)),
    'Results so far': lines.filter(({ standing }) => isOver(standing)),
  };
  return Object.entries(parts).map(
    ([title, lines]) =>
      lines.length > 0 && (
        <Section key={title} title={title} aside={count(lines.length, 'entry', 'entries')}>
          <div className={styles.day}>
            <TeamRounds schedule={schedule} groups={byRound(lines)} />
          </div>
        </Section>
      ),
  );
}

/** A school's next rounds and its latest verdicts, with the way to the rest. */
export function SchoolCard(props: Props & { school: string; heading: ReactNode }) {
  const { schedule, couples, school, heading } = props;
  const lines = useMemo(() => linesOf(schedule, couples), [schedule, couples]);
  const next = byRound(lines.filter(({ standing }) => !isOver(standing))).slice(0, NEXT_SHOWN);
  return (
    <div className={styles.day}>
      {heading}
      <TeamRounds schedule={schedule} groups={next} />
      <TeamRounds schedule={schedule} groups={byRound(latestVerdicts(lines))} />
      <Link to={schoolPath(school)} className={styles.more}>
        The school’s whole day
      </Link>
    </div>
  );
}
