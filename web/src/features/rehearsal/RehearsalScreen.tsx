import { useCompetition } from '@/domain/competition/queries';
import { AdminPage } from '@/shared/ui/AdminPage';
import { Awaiting } from '@/shared/ui/States';
import { RehearsalCopy } from './RehearsalCopy';
import { SimulationControls } from './SimulationControls';

const LEADS = {
  real: 'Train your volunteers on a copy of this competition, with simulated judges.',
  rehearsal:
    'This is the copy, so try anything. To restart or delete it, open this page on the real competition’s site.',
  demo: 'This demo stands still until you ask it to move.',
};

export default function RehearsalScreen() {
  const competition = useCompetition();
  if (!competition.data) return <Awaiting query={competition} />;
  const { practice } = competition.data;
  return (
    <AdminPage title="Rehearsal" lead={LEADS[practice ?? 'real']}>
      {practice && <SimulationControls />}
      {practice !== 'rehearsal' && <RehearsalCopy />}
    </AdminPage>
  );
}
