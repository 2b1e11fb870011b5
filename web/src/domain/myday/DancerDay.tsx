import { type ReactNode, useMemo, useState } from 'react';
import type { Partnership } from '@/domain/competition/couples';
import type { Schemas } from '@/shared/api/types';
import { headlines, linesOf } from './days';
import { useRoundsOnDeck } from './deck';
import styles from './MyDay.module.css';
import { StandingLine } from './StandingLine';

const SHOWN = 4;

interface Props {
  schedule: Schemas['Schedule'];
  /** One dancer's partnerships. */
  couples: Partnership[];
  /** Whose day it is, on a page about something else. The card then starts short. */
  heading?: ReactNode;
}

/** "Was I recalled, and when do I dance?" */
export function DancerDay({ schedule, couples, heading }: Props) {
  const [all, setAll] = useState(!heading);
  const onDeck = useRoundsOnDeck();
  const lines = useMemo(() => linesOf(schedule, couples), [schedule, couples]);
  const shown = all ? lines : headlines(lines, SHOWN);
  const withNumber = new Set(couples.map(({ number }) => number)).size > 1;
  return (
    <div className={styles.day}>
      {heading}
      <ul className={styles.lines}>
        {shown.map((line) => (
          <StandingLine key={line.key} {...{ schedule, line, onDeck, withNumber }} />
        ))}
      </ul>
      {shown.length < lines.length && (
        <button type="button" className={styles.more} onClick={() => setAll(true)}>
          Show all {lines.length} events
        </button>
      )}
    </div>
  );
}
