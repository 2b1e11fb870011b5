import { BareLayout } from '@/shared/ui/BareLayout';
import { Button } from '@/shared/ui/Button';
import { MessagePage } from '@/shared/ui/MessagePage';

/** The error page. The usual cause is a script that failed to load, on bad wifi or after a release. */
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
