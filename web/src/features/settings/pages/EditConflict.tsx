import { Section } from '@/shared/ui/AdminPage';
import { Button } from '@/shared/ui/Button';
import { TextAreaField } from '@/shared/ui/Field';
import styles from '../settings.module.css';

interface Props {
  theirs: string;
  mine: string;
  onResolve: (markdown: string) => void;
}

export function EditConflict({ theirs, mine, onResolve }: Props) {
  return (
    <div className={styles.warning}>
      <Section
        title="Someone published this page while you were editing"
        lead="Your text is safe in the editor below, and theirs is on the site. To keep only theirs, choose Discard."
      >
        <TextAreaField label="Their version" readOnly rows={6} value={theirs} />
        <div className={styles.row}>
          <Button variant="primary" onClick={() => onResolve(`${theirs.trimEnd()}\n\n${mine}`)}>
            Put both in the editor
          </Button>
          <Button onClick={() => onResolve(mine)}>Keep only mine</Button>
        </div>
      </Section>
    </div>
  );
}
