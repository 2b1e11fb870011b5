import { useQuery } from '@tanstack/react-query';
import { useMemo } from 'react';
import { useSearchParams } from 'react-router';
import { useSchedule } from '@/domain/competition/queries';
import { SCRUTINY_STREAM, useLiveStream } from '@/domain/live/connection';
import { scrutineeringQuery } from '@/domain/scrutineering/queries';
import { joinRounds } from '@/domain/scrutineering/rounds';
import type { Schemas } from '@/shared/api/types';
import { Awaiting, OfflineNotice } from '@/shared/ui/States';
import { Tabs } from '@/shared/ui/Tabs';
import { useOutcome } from '@/shared/ui/useOutcome';
import { useTitle } from '@/shared/ui/useTitle';
import styles from './chairman.module.css';
import { FloorView } from './floor/FloorView';
import { Ties } from './floor/Ties';
import { PanelsView } from './panels/PanelsView';
import { TraineesView } from './trainees/TraineesView';

const VIEWS = [
  { key: '', name: 'Floor' },
  { key: 'panels', name: 'Panels' },
  { key: 'trainees', name: 'Trainees' },
];

export default function ChairmanScreen() {
  useTitle('Chairman');
  useLiveStream(SCRUTINY_STREAM);
  const schedule = useSchedule();
  const desk = useQuery(scrutineeringQuery);
  const [params] = useSearchParams();
  const view = VIEWS.find(({ key }) => key === params.get('view'))?.key ?? '';
  const tabs = VIEWS.map(({ key, name }) => ({
    to: `/admin/chairman${key && `?view=${key}`}`,
    name,
    current: key === view,
  }));

  return (
    <div className={styles.screen}>
      <header className={styles.bar}>
        <h1>Chairman</h1>
        <Tabs label="Views" tabs={tabs} align="start" />
      </header>
      <OfflineNotice />
      {schedule.data && desk.data ? (
        <Chair key={view} view={view} schedule={schedule.data} desk={desk.data} />
      ) : (
        <Awaiting query={schedule.data ? desk : schedule} />
      )}
    </div>
  );
}

interface Props {
  view: string;
  schedule: Schemas['Schedule'];
  desk: Schemas['Desk'];
}

function Chair({ view, schedule, desk }: Props) {
  const rounds = useMemo(() => joinRounds(schedule, desk), [schedule, desk]);
  const outcome = useOutcome();
  const shared = { rounds, judges: desk.judges };
  return (
    <>
      {/* The floor waits for these, so they show in every view. */}
      <Ties rounds={rounds.filter((round) => round.desk?.tied)} outcome={outcome} />
      {outcome.view}
      {view === 'panels' ? (
        <PanelsView rounds={rounds} desk={desk} schedule={schedule} outcome={outcome} />
      ) : view === 'trainees' ? (
        <TraineesView {...shared} />
      ) : (
        <FloorView {...shared} awayIds={desk.awayIds} schedule={schedule} outcome={outcome} />
      )}
    </>
  );
}
