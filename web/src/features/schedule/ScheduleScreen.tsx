import { useQuery } from '@tanstack/react-query';
import { useMemo } from 'react';
import { useCompetition, useSchedule } from '@/domain/competition/queries';
import { AdminPage } from '@/shared/ui/AdminPage';
import { Awaiting } from '@/shared/ui/States';
import { useTitle } from '@/shared/ui/useTitle';
import { planQuery } from './plan/api';
import { type Board, BoardContext } from './plan/board';
import { rowsOf } from './plan/rows';
import { useEditor } from './plan/useEditor';
import { ScheduleEditor } from './ScheduleEditor';

export default function ScheduleScreen() {
  const competition = useCompetition();
  const schedule = useSchedule();
  const plan = useQuery(planQuery);
  if (!competition.data || !schedule.data || !plan.data) {
    return (
      <AdminPage title="Schedule">
        <Awaiting query={[competition, schedule].find(({ error }) => error) ?? plan} />
      </AdminPage>
    );
  }
  return (
    <Loaded
      competition={competition.data}
      schedule={schedule.data}
      plan={plan.data}
      stale={plan.isError || schedule.isError}
    />
  );
}

type Props = Pick<Board, 'competition' | 'schedule' | 'plan'> & { stale: boolean };

function Loaded({ competition, schedule, plan, stale }: Props) {
  useTitle('Schedule');
  const editor = useEditor(plan);
  const rows = useMemo(
    () => rowsOf(schedule, plan.outlook, competition.timeZone),
    [schedule, plan.outlook, competition.timeZone],
  );
  const days = [...new Set(rows.map(({ day }) => day))].filter(Boolean).sort();
  return (
    <BoardContext value={{ competition, schedule, plan, rows, days, editor }}>
      <ScheduleEditor stale={stale} />
    </BoardContext>
  );
}
