import { BareLayout } from '@/shared/ui/BareLayout';
import { MessagePage } from '@/shared/ui/MessagePage';

export function TooOld() {
  return (
    <BareLayout>
      <MessagePage title="This browser is too old">
        Update it, or use another device. Every iPhone and iPad that has iOS 15 can be updated far
        enough, under Settings, General, Software Update.
      </MessagePage>
    </BareLayout>
  );
}
