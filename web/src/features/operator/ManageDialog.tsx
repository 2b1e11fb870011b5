import { useWrite } from '@/shared/form/useWrite';
import { Button } from '@/shared/ui/Button';
import { CloseButton, Dialog } from '@/shared/ui/Dialog';
import { Notice } from '@/shared/ui/States';
import { consoleChanged, type Managed, setState, type State } from './api';
import { EarnsPoints } from './EarnsPoints';
import { InviteOwner } from './InviteOwner';
import styles from './operator.module.css';
import { WithdrawInvitation } from './WithdrawInvitation';
import { STATE_ORDER, STATES } from './words';

interface Props {
  competition: Managed;
  onChanged: (now: Managed) => void;
  onCopy: () => void;
  onClose: () => void;
}

export function ManageDialog({ competition, onChanged, onCopy, onClose }: Props) {
  const { slug, fullName, state } = competition;
  const change = useWrite((to: State) => setState(slug, to), {
    refresh: consoleChanged,
    onDone: onChanged,
  });
  // Only its admin lends a competition, or takes it back.
  const reachable = STATE_ORDER.filter(
    (to) => to !== 'lent' && (to !== 'active' || state !== 'lent'),
  );
  const offered = state === 'deleting' ? (['active'] as const) : reachable;
  return (
    <Dialog
      title={fullName}
      onClose={onClose}
      actions={<CloseButton variant="quiet">Close</CloseButton>}
    >
      {state === 'active' && <InviteOwner competition={competition} />}
      {state !== 'deleting' && <EarnsPoints competition={competition} />}
      <ul className={styles.choices}>
        <WithdrawInvitation competition={competition} />
        {state !== 'deleting' && (
          <li>
            <Button size="small" onClick={onCopy}>
              Copy
            </Button>
            <p>Starts next year’s with the same events, pages and settings.</p>
          </li>
        )}
        {offered
          .filter((to) => to !== state)
          .map((to) => (
            <li key={to}>
              <Button
                size="small"
                variant={to === 'deleting' ? 'danger' : to === 'active' ? 'primary' : 'secondary'}
                busy={change.busy}
                onClick={() => change.run(to)}
              >
                {STATES[to].verb}
              </Button>
              <p>{STATES[to].effect}</p>
            </li>
          ))}
      </ul>
      {change.error && <Notice tone="bad">{change.failure}</Notice>}
    </Dialog>
  );
}
