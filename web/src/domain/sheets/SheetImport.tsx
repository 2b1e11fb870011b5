import { useState } from 'react';
import type { Schemas } from '@/shared/api/types';
import { useWrite } from '@/shared/form/useWrite';
import { Button } from '@/shared/ui/Button';
import { readSheet } from './api';
import { Faults } from './Faults';
import { Guide } from './Guide';
import { Preview } from './Preview';
import { Saved } from './Saved';
import styles from './sheets.module.css';
import { Source } from './Source';

interface Props {
  /** The team that the sheet is for. Without one, it may hold anyone. */
  schoolId?: string;
  /** Called when the reader has seen what was saved, and is finished. */
  onDone?: () => void;
}

/** From a file or pasted cells, through a preview, to saved entries. */
export function SheetImport({ schoolId, onDone }: Props) {
  const reading = useWrite(readSheet);
  const [summary, setSummary] = useState<Schemas['ImportSummary']>();
  const sheet = reading.answer;

  function startAgain() {
    reading.reset();
    setSummary(undefined);
  }

  return (
    <div className={styles.sheet}>
      {summary ? (
        <Saved summary={summary}>
          <Button onClick={startAgain}>Upload another sheet</Button>
          {onDone && (
            <Button variant="primary" onClick={onDone}>
              Done
            </Button>
          )}
        </Saved>
      ) : (
        <>
          <Source current={reading.input?.name} onFile={reading.run} />
          {reading.error && <Faults error={reading.error} />}
          {sheet && (
            <Preview key={sheet.id} sheet={sheet} schoolId={schoolId} onSaved={setSummary} />
          )}
          <Guide forTeam={schoolId !== undefined} open={!reading.input} />
        </>
      )}
    </div>
  );
}
