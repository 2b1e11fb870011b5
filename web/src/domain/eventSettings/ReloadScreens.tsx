import { useMutation } from '@tanstack/react-query';
import { api, unwrap } from '@/shared/api/client';
import { messageOf } from '@/shared/api/problem';
import { Button } from '@/shared/ui/Button';
import { Notice } from '@/shared/ui/States';

export const RELOAD_HELP =
  'Live pages and big screens keep up by themselves. If one looks stuck, reload them all from here.';

/** Raises the refresh index, which every live page and jumbotron watches. */
export function ReloadScreens() {
  const reload = useMutation({ mutationFn: () => unwrap(api.POST('/api/v1/screens/refresh')) });
  return (
    <>
      <div>
        <Button busy={reload.isPending} onClick={() => reload.mutate()}>
          Reload live screens
        </Button>
      </div>
      {reload.isSuccess && <Notice tone="good">Every live screen has been told to reload.</Notice>}
      {reload.error && <Notice tone="bad">{messageOf(reload.error)}</Notice>}
    </>
  );
}
