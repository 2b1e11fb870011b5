import type { Unavailability } from '@/domain/site/site';
import { UnknownCompetition } from '@/domain/site/UnknownCompetition';
import { BareLayout } from '@/shared/ui/BareLayout';
import { MessagePage } from '@/shared/ui/MessagePage';

/** The whole page for a competition that does not exist or is suspended. */
export function Unavailable({ why }: { why: Unavailability }) {
  if (why === 'unknown_competition') return <UnknownCompetition />;
  return (
    <BareLayout>
      <MessagePage title="This competition is suspended">
        Its site is unavailable for now, and nothing has been lost. If you organise it, ask whoever
        runs this platform.
      </MessagePage>
    </BareLayout>
  );
}
