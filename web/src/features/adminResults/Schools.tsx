import { useState } from 'react';
import { Standings } from '@/domain/competition/Standings';
import { count, ordinal } from '@/domain/competition/words';
import type { DeskResults } from '@/domain/scrutineering/results';
import { useAction } from '@/domain/scrutineering/useAction';
import { useCan } from '@/shared/api/session';
import { Section } from '@/shared/ui/AdminPage';
import { Button } from '@/shared/ui/Button';
import { TextField } from '@/shared/ui/Field';
import { Empty, Notice } from '@/shared/ui/States';
import { setPoints } from './api';
import styles from './results.module.css';

export function Schools({ results: { schools, points, events } }: { results: DeskResults }) {
  const secret = events.filter(({ released }) => !released).length;
  return (
    <div className={styles.columns}>
      <div className={styles.stack}>
        {secret > 0 && (
          <Notice>
            This counts {count(secret, 'final')} not yet released, so the public table differs.
          </Notice>
        )}
        {schools.length > 0 ? (
          <Standings schools={schools} />
        ) : (
          <Empty title="No points yet">A school scores when its dancers place in a final.</Empty>
        )}
      </div>
      <Section title="Points per final" lead="Each dancer brings half to their school.">
        <Points points={points} />
      </Section>
    </div>
  );
}

function Points({ points }: { points: number[] }) {
  const [draft, setDraft] = useState<string[]>();
  const action = useAction(draft);
  const canEdit = useCan('scrutineer');
  const values = draft ?? points.map(String);

  return (
    <form
      className={styles.stack}
      onSubmit={(event) => {
        event.preventDefault();
        action.run(
          () => setPoints(values.map(Number)),
          () => setDraft(undefined),
        );
      }}
    >
      <div className={styles.points}>
        {values.map((value, index) => (
          <TextField
            key={index}
            label={ordinal(index + 1)}
            type="number"
            min={0}
            required
            readOnly={!canEdit || action.busy}
            value={value}
            onChange={({ target }) => setDraft(values.with(index, target.value))}
          />
        ))}
      </div>
      {action.refusal && <Notice tone="bad">{action.refusal}</Notice>}
      {canEdit && (
        <div className={styles.pair}>
          <Button size="small" onClick={() => setDraft([...values, ''])}>
            Add a place
          </Button>
          <Button
            size="small"
            disabled={values.length === 1}
            onClick={() => setDraft(values.slice(0, -1))}
          >
            Remove {ordinal(values.length)}
          </Button>
          <Button variant="primary" type="submit" disabled={!draft} busy={action.busy}>
            Save points
          </Button>
        </div>
      )}
    </form>
  );
}
