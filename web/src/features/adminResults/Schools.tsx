import { Standings } from '@/domain/competition/Standings';
import { count, ordinal } from '@/domain/competition/words';
import type { DeskResults } from '@/domain/scrutineering/results';
import { useCan } from '@/shared/api/session';
import { Form } from '@/shared/form/Form';
import { useForm } from '@/shared/form/useForm';
import { Section } from '@/shared/ui/AdminPage';
import { Button } from '@/shared/ui/Button';
import { TextField } from '@/shared/ui/Field';
import { Empty, Notice } from '@/shared/ui/States';
import { rereadResults, setPoints } from './api';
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
  const canEdit = useCan('scrutineer');
  const form = useForm({
    saved: { points: points.map(String) },
    save: ({ values, was }) => setPoints(values.points.map(Number), was.points.map(Number)),
    refresh: rereadResults,
  });
  const values = form.values.points;
  const edit = (points: string[]) => form.set({ points });

  return (
    <Form form={form} submitLabel="Save points" ready={form.dirty} readOnly={!canEdit}>
      <div className={styles.points}>
        {values.map((value, index) => (
          <TextField
            key={index}
            label={ordinal(index + 1)}
            type="number"
            min={0}
            required
            value={value}
            onChange={({ target }) =>
              edit(values.map((old, at) => (at === index ? target.value : old)))
            }
          />
        ))}
      </div>
      {form.conflicts.length > 0 && <p>The saved points are now {points.join(', ')}.</p>}
      {canEdit && (
        <div className={styles.pair}>
          <Button size="small" onClick={() => edit([...values, ''])}>
            Add a place
          </Button>
          <Button
            size="small"
            disabled={values.length === 1}
            onClick={() => edit(values.slice(0, -1))}
          >
            Remove {ordinal(values.length)}
          </Button>
        </div>
      )}
    </Form>
  );
}
