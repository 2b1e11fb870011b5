import { api, unwrap } from '@/shared/api/client';
import { useWrite } from '@/shared/form/useWrite';
import { Button } from '@/shared/ui/Button';
import { Notice } from '@/shared/ui/States';

export const RELOAD_HELP =
  'Live pages and big screens keep up by themselves. If one looks stuck, reload them all from here.';

/** Raises the refresh index, which every live page and jumbotron watches. */
export function ReloadScreens() {
  const reload = useWrite(() => unwrap(api.POST('/api/v1/screens/refresh')));
  return (
    <>
      <div>
        <Button busy={reload.busy} onClick={() => reload.run()}>
          Reload live screens
        </Button>
      </div>
      {reload.done && <Notice tone="good">Every live screen has been told to reload.</Notice>}
      {reload.failure && <Notice tone="bad">{reload.failure}</Notice>}
    </>
  );
}
