import { useState } from 'react';
import { count } from '@/domain/competition/words';
import { titleOf } from '@/domain/scrutineering/rounds';
import type { Judge, Round } from '@/domain/scrutineering/types';
import { useAction } from '@/domain/scrutineering/useAction';
import type { Schemas } from '@/shared/api/types';
import { SelectField, TextField } from '@/shared/ui/Field';
import { FormDialog } from '@/shared/ui/FormDialog';
import { fillPanels } from '../api';
import shared from '../chairman.module.css';
import { seatsOf } from '../rounds';
import styles from './panels.module.css';

const USUAL_PANEL = 5;
const USUAL_STINT_MINUTES = 60;

interface Props {
  /** Those not started, in order. */
  rounds: Round[];
  judges: Judge[];
  floor: string | undefined;
  onFilled: (answer: Schemas['PanelsFilled'], before: Round[]) => void;
  onClose: () => void;
}

export function FillPanels({ rounds, judges, floor, onFilled, onClose }: Props) {
  const [duties, setDuties] = useState(() => dutiesSoFar(judges, rounds));
  const having = (duty: string) => judges.map(({ id }) => id).filter((id) => duties[id] === duty);
  const [form, setForm] = useState({
    size: String(Math.min(USUAL_PANEL, having('judge').length)),
    finalSize: '',
    stintMinutes: String(USUAL_STINT_MINUTES),
    from: '',
    to: '',
  });
  const [keepExisting, setKeepExisting] = useState(false);
  const action = useAction([form, duties]);

  const indexOf = (id: string) => rounds.findIndex((round) => round.id === id);
  const range = rounds.slice(Math.max(0, indexOf(form.from)), indexOf(form.to) + 1 || undefined);
  const seated = range.filter(({ desk }) => desk?.panel.length).length;
  const toFill = range.length - (keepExisting ? seated : 0);

  async function fill(): Promise<void> {
    const answer = await fillPanels({
      judgeIds: having('judge'),
      traineeIds: having('trainee'),
      size: Number(form.size),
      finalSize: Number(form.finalSize) || undefined,
      stintMinutes: Number(form.stintMinutes),
      roundIds: range.map(({ id }) => id),
      keepExisting,
    });
    onFilled(answer, range);
  }

  const bind = (name: keyof typeof form) => ({
    value: form[name],
    onChange: ({ target }: { target: { value: string } }) =>
      setForm({ ...form, [name]: target.value }),
  });
  const whole = { type: 'number', inputMode: 'numeric', min: 1 } as const;
  const roundOptions = rounds.map((round) => (
    <option key={round.id} value={round.id}>
      {titleOf(round)}
    </option>
  ));

  return (
    <FormDialog
      title={floor ? `Fill panels on ${floor}` : 'Fill panels'}
      submitLabel={`Fill ${count(toFill, 'panel')}`}
      ready={toFill > 0}
      busy={action.busy}
      refusal={action.refusal}
      onSubmit={() => action.run(fill, onClose)}
      onClose={onClose}
    >
      <p className={shared.muted}>
        Judges take turns, so that the work is even and everyone gets breaks.
      </p>
      <div className={styles.pair}>
        <TextField label="Judges on a panel" required {...whole} {...bind('size')} />
        <TextField label="In a final" placeholder="The same" {...whole} {...bind('finalSize')} />
      </div>
      <TextField
        label="Minutes of judging before a break"
        required
        {...whole}
        {...bind('stintMinutes')}
      />
      <div className={styles.pair}>
        <SelectField label="From" {...bind('from')}>
          <option value="">The next round</option>
          {roundOptions}
        </SelectField>
        <SelectField
          label="To"
          {...bind('to')}
          error={range.length === 0 ? 'Choose a later round.' : undefined}
        >
          <option value="">The last round</option>
          {roundOptions}
        </SelectField>
      </div>
      {seated > 0 && (
        <label className={styles.check}>
          <input
            type="checkbox"
            checked={keepExisting}
            onChange={({ target }) => setKeepExisting(target.checked)}
          />
          Keep the {count(seated, 'panel')} already set
        </label>
      )}
      <fieldset className={styles.duties}>
        <legend>Who takes part</legend>
        {judges.map(({ id, letter, name }) => (
          <SelectField
            key={id}
            label={`${letter} · ${name}`}
            value={duties[id] ?? 'away'}
            onChange={({ target }) => setDuties({ ...duties, [id]: target.value })}
          >
            <option value="judge">Judge</option>
            <option value="trainee">Trainee</option>
            <option value="away">Away</option>
          </SelectField>
        ))}
      </fieldset>
    </FormDialog>
  );
}

/** Whoever sits only as a trainee stays one, so that filling again never promotes them unnoticed. */
function dutiesSoFar(judges: Judge[], rounds: Round[]): Record<string, string> {
  const seats = rounds.map(seatsOf);
  const trains = (id: string) =>
    seats.some(({ traineeIds }) => traineeIds.includes(id)) &&
    !seats.some(({ judgeIds }) => judgeIds.includes(id));
  return Object.fromEntries(judges.map(({ id }) => [id, trains(id) ? 'trainee' : 'judge']));
}
