import { count } from '@/domain/competition/words';
import { titleOf } from '@/domain/scrutineering/rounds';
import type { Judge, Round } from '@/domain/scrutineering/types';
import type { Schemas } from '@/shared/api/types';
import { Form } from '@/shared/form/Form';
import { useForm } from '@/shared/form/useForm';
import { Dialog } from '@/shared/ui/Dialog';
import { SelectField, TextField } from '@/shared/ui/Field';
import { type Filled, fillPanels, rereadLoads } from '../api';
import shared from '../chairman.module.css';
import { seatsOf } from '../rounds';
import styles from './panels.module.css';

const USUAL_PANEL = 5;
const USUAL_STINT_MINUTES = 60;

interface Props {
  /** Those not started, in order. */
  rounds: Round[];
  judges: Judge[];
  desk: Pick<Schemas['Desk'], 'awayIds' | 'panelSizes'>;
  floor: string | undefined;
  onFilled: (filled: Filled) => void;
  onClose: () => void;
}

export function FillPanels({ rounds, judges, desk, floor, onFilled, onClose }: Props) {
  const withDuty = (duties: Record<string, string>, duty: string) =>
    judges.map(({ id }) => id).filter((id) => duties[id] === duty);
  const indexOf = (id: string) => rounds.findIndex((round) => round.id === id);
  const rangeOf = ({ from, to }: { from: string; to: string }) =>
    rounds.slice(Math.max(0, indexOf(from)), indexOf(to) + 1 || undefined);

  const dutiesNow = dutiesSoFar(judges, rounds, desk.awayIds);
  const sizes = desk.panelSizes;
  const form = useForm({
    saved: {
      duties: dutiesNow,
      size: String(sizes?.size ?? Math.min(USUAL_PANEL, withDuty(dutiesNow, 'judge').length)),
      finalSize: String(sizes?.finalSize ?? ''),
      stintMinutes: String(sizes?.stintMinutes ?? USUAL_STINT_MINUTES),
      from: '',
      to: '',
      keepExisting: false,
    },
    save: ({ values, was }) => {
      const [away, wasAway] = [withDuty(values.duties, 'away'), withDuty(was.duties, 'away')];
      return fillPanels(rangeOf(values), {
        judgeIds: withDuty(values.duties, 'judge'),
        traineeIds: withDuty(values.duties, 'trainee'),
        awayIds: away.filter((id) => !wasAway.includes(id)),
        backIds: wasAway.filter((id) => !away.includes(id)),
        size: Number(values.size),
        finalSize: Number(values.finalSize) || undefined,
        stintMinutes: Number(values.stintMinutes),
        keepExisting: values.keepExisting,
      }).then(onFilled);
    },
    refresh: rereadLoads,
    onDone: onClose,
  });
  const { duties, keepExisting } = form.values;
  const range = rangeOf(form.values);
  const seated = range
    .map((round) => seatsOf(round).judgeIds)
    .filter((panel) => panel.length > 0 && panel.every((id) => duties[id] !== 'away')).length;
  const toFill = range.length - (keepExisting ? seated : 0);

  const whole = { type: 'number', inputMode: 'numeric', min: 1 } as const;
  const roundOptions = rounds.map((round) => (
    <option key={round.id} value={round.id}>
      {titleOf(round)}
    </option>
  ));

  return (
    <Dialog title={floor ? `Fill panels on ${floor}` : 'Fill panels'} onClose={onClose}>
      <Form form={form} submitLabel={`Fill ${count(toFill, 'panel')}`} ready={toFill > 0}>
        <p className={shared.muted}>
          Judges take turns, so that the work is even and everyone gets breaks.
        </p>
        <div className={styles.pair}>
          <TextField label="Judges on a panel" required {...whole} {...form.field('size')} />
          <TextField
            label="In a final"
            placeholder="The same"
            {...whole}
            {...form.field('finalSize')}
          />
        </div>
        <TextField
          label="Minutes of judging before a break"
          required
          {...whole}
          {...form.field('stintMinutes')}
        />
        <div className={styles.pair}>
          <SelectField label="From" {...form.field('from')}>
            <option value="">The next round</option>
            {roundOptions}
          </SelectField>
          <SelectField
            label="To"
            {...form.field('to')}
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
              onChange={({ target }) => form.set({ keepExisting: target.checked })}
            />
            Keep the {count(seated, 'panel')} already set
          </label>
        )}
        <fieldset className={styles.duties}>
          <legend>Who takes part</legend>
          <p className={shared.muted}>
            A judge who is away comes off every round to come, and stays away until you change it.
          </p>
          {judges.map(({ id, letter, name }) => (
            <SelectField
              key={id}
              label={`${letter} · ${name}`}
              value={duties[id] ?? 'away'}
              onChange={({ target }) => form.setValue(`duties.${id}`, target.value)}
            >
              <option value="judge">Judge</option>
              <option value="trainee">Trainee</option>
              <option value="out">Not in these rounds</option>
              <option value="away">Away</option>
            </SelectField>
          ))}
        </fieldset>
      </Form>
    </Dialog>
  );
}

/** Whoever sits only as a trainee stays one, so that filling again never promotes them unnoticed. */
function dutiesSoFar(judges: Judge[], rounds: Round[], awayIds: string[]): Record<string, string> {
  const seats = rounds.map(seatsOf);
  const trains = (id: string) =>
    seats.some(({ traineeIds }) => traineeIds.includes(id)) &&
    !seats.some(({ judgeIds }) => judgeIds.includes(id));
  const dutyOf = (id: string) => (awayIds.includes(id) ? 'away' : trains(id) ? 'trainee' : 'judge');
  return Object.fromEntries(judges.map(({ id }) => [id, dutyOf(id)]));
}
