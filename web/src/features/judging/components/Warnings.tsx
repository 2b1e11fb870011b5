import { count } from '@/domain/competition/words';
import { Button } from '@/shared/ui/Button';
import { Dialog } from '@/shared/ui/Dialog';
import styles from './Warnings.module.css';

interface CountProps {
  marked: number;
  target: number;
  onSend: () => void;
  onClose: () => void;
}

export function CountWarning({ marked, target, onSend, onClose }: CountProps) {
  const off = `${Math.abs(marked - target)} too ${marked > target ? 'many' : 'few'}`;
  return (
    <Dialog title={marked === 0 ? 'This card is blank' : off} onClose={onClose}>
      <p>
        You have recalled {count(marked, 'couple')}, and the chairman asked for {target}.
      </p>
      <div className={styles.choices}>
        <Button size="large" onClick={onSend}>
          Send anyway
        </Button>
        <Button size="large" variant="primary" data-autofocus onClick={onClose}>
          Keep marking
        </Button>
      </div>
    </Dialog>
  );
}

export function DiscardWarning({
  onDiscard,
  onClose,
}: {
  onDiscard: () => void;
  onClose: () => void;
}) {
  return (
    <Dialog title="Discard these marks?" onClose={onClose}>
      <p>They were never sent, and this phone has the only copy.</p>
      <div className={styles.choices}>
        <Button size="large" variant="danger" onClick={onDiscard}>
          Discard marks
        </Button>
        <Button size="large" variant="primary" data-autofocus onClick={onClose}>
          Keep them
        </Button>
      </div>
    </Dialog>
  );
}
