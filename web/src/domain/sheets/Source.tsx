import { useState } from 'react';
import { Button } from '@/shared/ui/Button';
import { classes } from '@/shared/ui/classes';
import { TextAreaField } from '@/shared/ui/Field';
import { useFileChoice } from '@/shared/ui/useFileChoice';
import styles from './Source.module.css';

interface Props {
  /** The name of the sheet that is being looked at. */
  current: string | undefined;
  onFile: (file: File) => void;
}

/** Where a sheet comes in: chosen, dropped or pasted. Pasted cells stay, to be corrected. */
export function Source({ current, onFile }: Props) {
  const [pasting, setPasting] = useState(false);
  const [cells, setCells] = useState('');
  const { over, target, input, choose } = useFileChoice(
    (file) => {
      setPasting(false);
      onFile(file);
    },
    { accept: '.xlsx,.csv,.tsv,.txt,text/csv', disabled: false },
  );

  return (
    <div {...target} className={classes(styles.drop, over && styles.over, current && styles.taken)}>
      <input {...input} />
      <p className={styles.name}>{current ?? 'Drop an Excel or CSV file here'}</p>
      <div className={styles.buttons}>
        <Button
          data-autofocus
          variant={current || pasting ? 'secondary' : 'primary'}
          size={current ? 'small' : 'medium'}
          onClick={choose}
        >
          {current ? 'Choose another file' : 'Choose a file'}
        </Button>
        <Button
          size={current ? 'small' : 'medium'}
          aria-expanded={pasting}
          onClick={() => setPasting(!pasting)}
        >
          Paste cells
        </Button>
      </div>
      {pasting && (
        <div className={styles.paste}>
          <TextAreaField
            label="Cells from your spreadsheet"
            hint="Copy them with their row of headings."
            autoFocus
            rows={6}
            wrap="off"
            spellCheck={false}
            value={cells}
            onChange={({ target }) => setCells(target.value)}
          />
          <Button
            variant={current ? 'secondary' : 'primary'}
            disabled={!cells.trim()}
            onClick={() => onFile(new File([cells, '\n'], 'Pasted cells'))}
          >
            Check these cells
          </Button>
        </div>
      )}
    </div>
  );
}
