import { useQuery } from '@tanstack/react-query';
import { useState } from 'react';
import { sheetQuery } from '@/domain/scrutineering/queries';
import { titleOf } from '@/domain/scrutineering/rounds';
import type { Judge, Round } from '@/domain/scrutineering/types';
import { Section } from '@/shared/ui/AdminPage';
import { Button } from '@/shared/ui/Button';
import { Awaiting, Empty } from '@/shared/ui/States';
import shared from '../chairman.module.css';
import { seatsOf } from '../rounds';
import { TraineeCard } from './TraineeCard';
import styles from './trainees.module.css';

const AT_A_TIME = 5;

/** Trainees' cards beside the panel's result, the latest round first. */
export function TraineesView({ rounds, judges }: { rounds: Round[]; judges: Judge[] }) {
  const [length, setLength] = useState(AT_A_TIME);
  const startOf = ({ startedAt }: Round) => Date.parse(startedAt ?? '');
  const shadowed = rounds
    .filter(({ startedAt, desk }) => startedAt && desk?.trainees.length)
    .sort((a, b) => startOf(b) - startOf(a));

  if (shadowed.length === 0) {
    return (
      <Empty title="No trainee has marked yet">
        Seat a trainee under Panels. They mark on their phone like any judge, but their cards never
        count, and no round waits for them.
      </Empty>
    );
  }
  return (
    <div className={styles.view}>
      <p className={shared.muted}>
        These cards never count. Green is where a trainee agrees with the result.
      </p>
      {shadowed.slice(0, length).map((round) => (
        <Section key={round.id} title={titleOf(round)}>
          <Cards
            round={round}
            trainees={judges.filter(({ id }) => seatsOf(round).traineeIds.includes(id))}
          />
        </Section>
      ))}
      {shadowed.length > length && (
        <Button variant="quiet" onClick={() => setLength(length + AT_A_TIME)}>
          Earlier rounds
        </Button>
      )}
    </div>
  );
}

function Cards({ round, trainees }: { round: Round; trainees: Judge[] }) {
  const query = useQuery(sheetQuery(round.id));
  const sheet = query.data;
  if (!sheet) return <Awaiting query={query} />;
  return trainees.map(({ id, letter, name }) => (
    <div key={id} className={styles.trainee}>
      <h3>
        <span className={shared.letter}>{letter}</span> {name}
      </h3>
      {sheet.slots.map((slot) => (
        <TraineeCard key={slot.danceId} sheet={sheet} judgeId={id} slot={slot} />
      ))}
    </div>
  ));
}
