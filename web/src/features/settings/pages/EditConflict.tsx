import { Section } from '@/shared/ui/AdminPage';
import { Button } from '@/shared/ui/Button';
import { TextAreaField } from '@/shared/ui/Field';
import styles from '../settings.module.css';

interface Props {
  theirs: string;
  onCombine: () => void;
}

export function EditConflict({ theirs, onCombine }: Props) {
  return (
    <div className={styles.warning}>
      <Section
        title="Someone published this page while you were editing"
        lead="Your text is safe in the editor below, and theirs is on the site."
      >
        <TextAreaField label="Their version" readOnly rows={6} value={theirs} />
        <div className={styles.row}>
          <Button variant="primary" onClick={onCombine}>
            Put both in the editor
          </Button>
        </div>
      </Section>
    </div>
  );
}
