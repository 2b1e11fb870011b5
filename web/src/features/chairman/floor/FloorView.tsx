import { useState } from 'react';
import { isToCome, isUnderWay } from '@/domain/competition/schedule';
import { floorName, inTimeOrder, isAllDanced, isWithoutCouples } from '@/domain/floor/agenda';
import { useTimes } from '@/domain/floor/time';
import type { Judge, Round } from '@/domain/scrutineering/types';
import type { Schemas } from '@/shared/api/types';
import { Section } from '@/shared/ui/AdminPage';
import { Button } from '@/shared/ui/Button';
import type { Outcomes } from '@/shared/ui/useOutcome';
import shared from '../chairman.module.css';
import styles from './floor.module.css';
import { Judges } from './Judges';
import { RoundCard } from './RoundCard';

const AT_A_TIME = 8;

interface Props {
  schedule: Schemas['Schedule'];
  rounds: Round[];
  judges: Judge[];
  awayIds: string[];
  outcome: Outcomes;
}

export function FloorView({ schedule, rounds, judges, awayIds, outcome }: Props) {
  const [length, setLength] = useState(AT_A_TIME);
  const dancing = rounds.filter(isUnderWay);
  const times = useTimes().data;
  const toCome = inTimeOrder(
    rounds.filter((round) => isToCome(round) && !isWithoutCouples(times, round.id)),
    times,
  );
  const coming = toCome.filter(
    ({ desk }, index) => index < length || desk?.suggestedRecall != null,
  );
  const cards = (list: Round[]) => (
    <ul className={styles.rounds}>
      {list.map((round) => (
        <RoundCard
          key={round.id}
          round={round}
          floor={floorName(schedule, round.floorId)}
          judges={judges}
          outcome={outcome}
        />
      ))}
    </ul>
  );

  return (
    <div className={styles.view}>
      <Section plain title="On the floor">
        {dancing.length > 0 ? (
          cards(dancing)
        ) : (
          <p className={shared.muted}>
            {isAllDanced(times) ? 'Every round has been danced.' : 'No round is being danced.'}
          </p>
        )}
      </Section>
      <Judges judges={judges} awayIds={awayIds} rounds={rounds} />
      <Section plain title="To come">
        {coming.length > 0 ? cards(coming) : <p className={shared.muted}>No rounds are to come.</p>}
        {toCome.length > coming.length && (
          <Button variant="quiet" onClick={() => setLength(length + 2 * AT_A_TIME)}>
            Later rounds
          </Button>
        )}
      </Section>
    </div>
  );
}
