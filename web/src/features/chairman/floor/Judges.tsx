import { isToCome } from '@/domain/competition/schedule';
import { isWithoutCouples } from '@/domain/floor/agenda';
import { useClock, useTimes } from '@/domain/floor/time';
import { titleOf } from '@/domain/scrutineering/rounds';
import type { Judge, Round } from '@/domain/scrutineering/types';
import type { Schemas } from '@/shared/api/types';
import { Section } from '@/shared/ui/AdminPage';
import { Badge } from '@/shared/ui/Badge';
import { usePresence } from '../api';
import shared from '../chairman.module.css';
import { seatsOf } from '../rounds';
import styles from './floor.module.css';

interface Props {
  judges: Judge[];
  awayIds: string[];
  rounds: Round[];
}

/** Whose phone is connected, who is holding the floor up, and where each is wanted. */
export function Judges({ judges, awayIds, rounds }: Props) {
  const query = usePresence();
  // An old answer would pass for the present.
  const presences = query.error ? undefined : query.data;
  const connected = presences?.filter(({ connected }) => connected).length;
  const lead =
    judges.length === 0
      ? 'There are no judges yet. An organizer adds them under Officials.'
      : query.error
        ? 'Who is connected can’t be checked just now. Still trying.'
        : presences
          ? `${connected} of ${judges.length} connected`
          : 'Checking who is connected…';

  return (
    <div className={styles.judges}>
      <Section plain title="Judges" lead={lead}>
        <ul>
          {judges.map((judge) => (
            <JudgeLine
              key={judge.id}
              judge={judge}
              away={awayIds.includes(judge.id)}
              rounds={rounds}
              presence={presences?.find(({ judgeId }) => judgeId === judge.id)}
            />
          ))}
        </ul>
      </Section>
    </div>
  );
}

interface LineProps {
  judge: Judge;
  away: boolean;
  rounds: Round[];
  presence: Schemas['Presence'] | undefined;
}

function JudgeLine({ judge, away, rounds, presence }: LineProps) {
  const { when } = useClock();
  const own = rounds.filter((round) => {
    const { judgeIds, traineeIds } = seatsOf(round);
    return judgeIds.includes(judge.id) || traineeIds.includes(judge.id);
  });
  const lateIn = own.find(({ id, state }) => id === presence?.lateIn && state === 'running');
  const now = lateIn ?? own.find(({ state }) => state === 'running');
  const times = useTimes().data;
  const next = own.find((round) => isToCome(round) && !isWithoutCouples(times, round.id));

  return (
    <li className={styles.judge}>
      <span className={shared.letter}>{judge.letter}</span>
      <b>{judge.name}</b>
      <span className={styles.badges}>
        {lateIn && <Badge tone="bad">Late {stopwatch(presence?.lateSeconds ?? 0)}</Badge>}
        {away && <Badge tone={now ? 'warn' : 'neutral'}>Away</Badge>}
        {presence &&
          !away &&
          (presence.connected ? (
            <Badge tone="good">Connected</Badge>
          ) : (
            <Badge tone={now ? 'warn' : 'neutral'}>
              {presence.seenAt ? `Last seen ${when(presence.seenAt)}` : 'Not connected'}
            </Badge>
          ))}
      </span>
      <small>
        {now ? `Now: ${titleOf(now)}` : next ? `Next: ${titleOf(next)}` : 'No rounds to come'}
      </small>
    </li>
  );
}

const stopwatch = (seconds: number) =>
  `${Math.floor(seconds / 60)}:${String(seconds % 60).padStart(2, '0')}`;
