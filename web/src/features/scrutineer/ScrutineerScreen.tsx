import { useQuery } from '@tanstack/react-query';
import { useEffect, useMemo, useState } from 'react';
import { useSchedule } from '@/domain/competition/queries';
import { useTimes } from '@/domain/floor/time';
import { SCRUTINY_STREAM, useLiveStream } from '@/domain/live/connection';
import { scrutineeringQuery } from '@/domain/scrutineering/queries';
import { joinRounds } from '@/domain/scrutineering/rounds';
import type { Round } from '@/domain/scrutineering/types';
import type { Schemas } from '@/shared/api/types';
import { Awaiting, Empty, OfflineNotice } from '@/shared/ui/States';
import { useTitle } from '@/shared/ui/useTitle';
import { KeysHelp } from './keys/KeysHelp';
import { PlanRounds } from './list/PlanRounds';
import { RoundList } from './list/RoundList';
import { nextUp } from './rounds/agenda';
import { useView } from './rounds/useView';
import styles from './ScrutineerScreen.module.css';
import { RoundPane } from './RoundPane';

export default function ScrutineerScreen() {
  useTitle('Scrutineer');
  useLiveStream(SCRUTINY_STREAM);
  const schedule = useSchedule();
  const desk = useQuery(scrutineeringQuery);
  return (
    <>
      <h1 className="visually-hidden">Scrutineer</h1>
      <OfflineNotice />
      {schedule.data && desk.data ? (
        <Scrutineering schedule={schedule.data} desk={desk.data} />
      ) : (
        <Awaiting query={schedule.data ? desk : schedule} />
      )}
    </>
  );
}

function Scrutineering({
  schedule,
  desk,
}: {
  schedule: Schemas['Schedule'];
  desk: Schemas['Desk'];
}) {
  const rounds = useMemo(() => joinRounds(schedule, desk), [schedule, desk]);
  const times = useTimes().data;
  const { roundId, change } = useView();
  const [replanned, setReplanned] = useState<{ eventId: string; from: typeof roundId }>();
  if (replanned && replanned.from !== roundId) setReplanned(undefined);
  // Planning again may remove the open round, or put a new one before it that takes its couples.
  const left = (round: Round) => round.eventId === replanned?.eventId && round.state === 'empty';
  const round = roundId
    ? (rounds.find((round) => round.id === roundId && !left(round)) ??
      rounds.find(({ eventId }) => eventId === replanned?.eventId))
    : (nextUp(rounds, times) ?? rounds.at(-1));

  // Once shown, a round stays: the screen never changes its subject under the scrutineer's fingers.
  const unpinned = round?.id === roundId ? undefined : round?.id;
  useEffect(() => {
    if (unpinned) change({ round: unpinned });
  }, [unpinned, change]);

  return (
    <div className={styles.screen}>
      {round ? (
        <RoundPane
          key={round.id}
          round={round}
          rounds={rounds}
          judges={desk.judges}
          open={(id) => change({ round: id })}
        />
      ) : roundId ? (
        <Empty title="That round is no longer on the schedule">Choose another from the list.</Empty>
      ) : (
        <Empty title="No rounds yet">
          {schedule.events.length > 0
            ? 'Choose Plan rounds to make them from the entries.'
            : 'Once there are events with entries, their rounds are planned here.'}
        </Empty>
      )}
      <div className={styles.side}>
        <RoundList rounds={rounds} judges={desk.judges} openId={round?.id} />
        <div className={styles.foot}>
          {schedule.events.length > 0 && (
            <PlanRounds
              events={schedule.events}
              rounds={rounds}
              openEventId={round?.eventId}
              onPlanning={(eventId) => setReplanned({ eventId, from: roundId })}
            />
          )}
          <KeysHelp />
        </div>
      </div>
    </div>
  );
}
