import { useSchedule } from '@/domain/competition/queries';
import { count, danceList } from '@/domain/competition/words';
import { floorName } from '@/domain/floor/agenda';
import type { Round, Sheet } from '@/domain/scrutineering/types';
import { Badge, type Tone } from '@/shared/ui/Badge';
import { dancing } from '../cards/cards';
import styles from './sheet.module.css';

const STATES: Record<Round['state'], [string, Tone]> = {
  empty: ['No couples', 'neutral'],
  initialized: ['Not started', 'neutral'],
  running: ['On the floor', 'good'],
  marked: ['Marked', 'warn'],
  posted: ['Posted', 'neutral'],
  skipped: ['Skipped', 'neutral'],
};

interface Props {
  round: Round;
  rounds: Round[];
  sheet: Sheet | undefined;
  correcting: boolean;
  open: (roundId: string) => void;
}

export function RoundHeading({ round, rounds, sheet, correcting, open }: Props) {
  const { state } = sheet ?? round;
  const [stateName, tone] = STATES[state];
  const siblings = rounds.filter(({ eventId }) => eventId === round.eventId);
  const schedule = useSchedule().data;
  const facts = [
    schedule && floorName(schedule, round.floorId),
    danceList(round.event),
    sheet && state !== 'empty' && count(dancing(sheet).length, 'couple'),
    sheet && sheet.heats > 1 && `${sheet.heats} heats`,
    sheet?.recallSize && `recall\u00a0${sheet.recallSize}`,
  ];
  return (
    <header className={styles.heading}>
      <div className={styles.title}>
        <h2>
          {round.event.name}, <span>{round.name}</span>
        </h2>
        <Badge tone={tone} pulse={state === 'running'}>
          {stateName}
        </Badge>
        {correcting && <Badge tone="warn">Correction in draft</Badge>}
      </div>
      <p>{facts.filter(Boolean).join(' — ')}</p>
      {siblings.length > 1 && (
        <nav aria-label="This event’s rounds" className={styles.siblings}>
          {siblings.map(({ id, name }) => (
            <button key={id} aria-current={id === round.id || undefined} onClick={() => open(id)}>
              {name}
            </button>
          ))}
        </nav>
      )}
    </header>
  );
}
