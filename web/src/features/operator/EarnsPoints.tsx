import { api, unwrap } from '@/shared/api/client';
import { useWrite } from '@/shared/form/useWrite';
import { Notice } from '@/shared/ui/States';
import { Switch } from '@/shared/ui/Switch';
import { consoleChanged, type Managed } from './api';

export function EarnsPoints({ competition }: { competition: Managed }) {
  const change = useWrite(
    (earnsPoints: boolean) =>
      unwrap(
        api.PUT('/api/v1/operator/competitions/{slug}/points', {
          params: { path: { slug: competition.slug } },
          body: { earnsPoints },
        }),
      ),
    { refresh: consoleChanged },
  );
  return (
    <>
      <Switch
        name="Earns points"
        help="Its placings count toward dancers’ YCN points. Switch it off for a mock or in-house competition."
        on={change.busy ? Boolean(change.input) : competition.earnsPoints}
        busy={change.busy}
        onChange={change.run}
      />
      {change.error && <Notice tone="bad">{change.failure}</Notice>}
    </>
  );
}
