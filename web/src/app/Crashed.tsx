import { BareLayout } from '@/shared/ui/BareLayout';
import { Button } from '@/shared/ui/Button';
import { MessagePage } from '@/shared/ui/MessagePage';

/** Usually a screen's script that did not arrive: the wifi dropped, or a release replaced it. */
export function Crashed() {
  return (
    <BareLayout>
      <MessagePage
        title="This page didn’t load"
        actions={
          <Button variant="primary" onClick={() => location.reload()}>
            Reload
          </Button>
        }
      >
        Check your connection, then reload.
      </MessagePage>
    </BareLayout>
  );
}
