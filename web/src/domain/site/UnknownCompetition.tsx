import { BareLayout } from '@/shared/ui/BareLayout';
import { MessagePage } from '@/shared/ui/MessagePage';

export function UnknownCompetition() {
  return (
    <BareLayout>
      <MessagePage title="No competition at this address">
        Nothing is hosted at {location.hostname}. Check the spelling against the link or the poster
        that you were given.
      </MessagePage>
    </BareLayout>
  );
}
