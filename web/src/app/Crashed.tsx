import { useRouteError } from 'react-router';
import { messageOf, Problem } from '@/shared/api/problem';
import { BareLayout } from '@/shared/ui/BareLayout';
import { Button } from '@/shared/ui/Button';
import { MessagePage } from '@/shared/ui/MessagePage';

/** What the browsers and Vite say of a file that did not arrive. They have no error type for it. */
const FILE_MISSING = /dynamically imported module|module script failed|Unable to preload|MIME type/;

function adviceFor(error: unknown): string {
  if (error instanceof Problem) return messageOf(error);
  return FILE_MISSING.test(String(error))
    ? 'Check your connection, then reload.'
    : 'Something went wrong in Floorcraft itself. If reloading doesn’t help, tell an organizer.';
}

/** The error page. The usual cause is a script that failed to load, on bad wifi or after a release. */
export function Crashed({ error }: { error: unknown }) {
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
        {adviceFor(error)}
      </MessagePage>
    </BareLayout>
  );
}

export function RouteCrashed() {
  return <Crashed error={useRouteError()} />;
}
