import { useWrite } from '@/shared/form/useWrite';
import { Button } from '@/shared/ui/Button';
import { Notice } from '@/shared/ui/States';
import { consoleChanged, type Managed, withdrawOwnerInvitation } from './api';

/** A row of the dialog's choices, while someone is invited to own the competition. */
export function WithdrawInvitation({ competition }: { competition: Managed }) {
  const { slug, invitedOwner } = competition;
  const withdraw = useWrite(() => withdrawOwnerInvitation(slug), { refresh: consoleChanged });
  if (!invitedOwner) return null;
  return (
    <li>
      <Button size="small" busy={withdraw.busy} onClick={() => withdraw.run()}>
        Withdraw
      </Button>
      {withdraw.error ? (
        <Notice tone="bad">{withdraw.failure}</Notice>
      ) : (
        <p>The invitation to {invitedOwner} stops working.</p>
      )}
    </li>
  );
}
