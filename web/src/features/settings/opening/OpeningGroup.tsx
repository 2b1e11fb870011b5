import { useSearchParams } from 'react-router';
import { RegistrationNow } from '@/domain/dashboard/RegistrationNow';
import { useRegistration } from '@/domain/entries/useRegistration';
import type { Schemas } from '@/shared/api/types';
import { Button } from '@/shared/ui/Button';
import { Group } from '../form/Group';
import { OpeningDialog } from './OpeningDialog';

/** Whether registration is open, and the way to open a competition that is still being set up. */
export function OpeningGroup({ competition }: { competition: Schemas['Competition'] }) {
  const [params, setParams] = useSearchParams();
  const closedBecause = useRegistration().data?.closedBecause;
  const { opening, archived } = competition;
  const canOpen = opening && !archived && (!opening.at || closedBecause === 'notOpenYet');
  const show = (shown: boolean) =>
    setParams({ tab: 'registration', ...(shown && { open: '' }) }, { replace: true });

  return (
    <Group title="Right now" help="What your saved settings come to.">
      <RegistrationNow competition={competition} />
      {canOpen && (
        <div>
          <Button variant={opening.at ? 'secondary' : 'primary'} onClick={() => show(true)}>
            {opening.at ? 'Change when it opens' : 'Open the competition'}
          </Button>
        </div>
      )}
      {canOpen && params.has('open') && (
        <OpeningDialog competition={competition} onClose={() => show(false)} />
      )}
    </Group>
  );
}
