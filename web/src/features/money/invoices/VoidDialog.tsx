import { entriesChanged } from '@/domain/entries/queries';
import { ConfirmDialog } from '@/shared/form/ConfirmDialog';
import type { Outcome } from '@/shared/ui/useOutcome';
import { type Line, voidLine } from '../api';

interface Props {
  line: Line;
  /** Such as "payment by cash, $30.00". */
  name: string;
  onDone: (outcome: Outcome) => void;
  onClose: () => void;
}

/** Asks first, since a voided line cannot be brought back. */
export function VoidDialog({ line, name, onDone, onClose }: Props) {
  return (
    <ConfirmDialog
      title={`Void the ${name}?`}
      submitLabel="Void"
      danger
      write={() => voidLine(line.id).then(() => onDone({ message: `Voided the ${name}.` }))}
      refresh={entriesChanged}
      onClose={onClose}
    >
      <p>It stays in the ledger, crossed out, and no longer counts. This can’t be undone.</p>
    </ConfirmDialog>
  );
}
