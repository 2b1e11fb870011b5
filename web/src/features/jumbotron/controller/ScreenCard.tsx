import { useMutation } from '@tanstack/react-query';
import { useId, useState } from 'react';
import { useSchedule } from '@/domain/competition/queries';
import { itemsOf } from '@/domain/competition/schedule';
import { messageOf } from '@/shared/api/problem';
import { Button } from '@/shared/ui/Button';
import { SelectField } from '@/shared/ui/Field';
import { Notice } from '@/shared/ui/States';
import type { Outcome } from '@/shared/ui/useOutcome';
import { changeScreen, type Screen, screenPath, type Show } from '../api';
import styles from './controller.module.css';
import { type Mode, MODES } from './modes';
import { EditScreen, WriteMessage } from './ScreenDialogs';

interface Props {
  screen: Screen;
  staff: boolean;
  /** There is no other screen, so this one stays. */
  only: boolean;
  report: (outcome: Outcome) => void;
}

export function ScreenCard({ screen, staff, only, report }: Props) {
  const id = useId();
  const [dialog, setDialog] = useState<'edit' | 'message'>();
  const close = () => setDialog(undefined);
  const switching = useMutation({
    mutationFn: (show: Show) => changeScreen(screen, { show }),
    // One at a time, so that the last tap is the one that stays.
    scope: { id: screen.id },
  });
  const show = switching.isPending ? switching.variables : screen.show;
  const change = (changes: Partial<Show>) => switching.mutate({ ...show, ...changes });
  const current = MODES.find(({ mode }) => mode === show.mode);

  return (
    <section className={styles.screen} aria-labelledby={id} aria-busy={switching.isPending}>
      <header className={styles.heading}>
        <h2 id={id}>{screen.name}</h2>
        {staff && (
          <Button size="small" variant="quiet" onClick={() => setDialog('edit')}>
            Edit
          </Button>
        )}
      </header>
      <fieldset className={styles.controls} disabled={!staff} aria-label="Shows">
        <div className={styles.modes}>
          {MODES.map(({ mode, name }) => (
            <button
              key={mode}
              type="button"
              aria-pressed={mode === show.mode}
              onClick={() =>
                mode === 'message' ? setDialog('message') : change({ mode, roundId: null })
              }
            >
              {name}
            </button>
          ))}
        </div>
        <p className={styles.about}>
          {show.mode === 'message' && show.text ? `“${show.text}”` : current?.about}
        </p>
        {current && <Narrowing mode={current} show={show} onChange={change} />}
      </fieldset>
      {switching.error && <Notice tone="bad">Not switched. {messageOf(switching.error)}</Notice>}
      <a className={styles.address} href={screenPath(screen)} target="_blank" rel="noreferrer">
        {location.host}
        <wbr />
        {screenPath(screen)}
      </a>
      {dialog === 'edit' && <EditScreen {...{ screen, only, report }} onClose={close} />}
      {dialog === 'message' && <WriteMessage screen={screen} onClose={close} />}
    </section>
  );
}

interface NarrowingProps {
  mode: Mode;
  show: Show;
  onChange: (changes: Partial<Show>) => void;
}

/** One round or one floor, where the mode has a use for it. */
function Narrowing({ mode: { rounds, everyFloor }, show, onChange }: NarrowingProps) {
  const schedule = useSchedule().data;
  if (!schedule) return null;
  return (
    <>
      {rounds && (
        <SelectField
          label="Round"
          value={show.roundId ?? ''}
          onChange={({ target }) => onChange({ roundId: target.value || null })}
        >
          <option value="">{rounds.natural}</option>
          {itemsOf(schedule)
            .filter(({ round }) => rounds.offers(round) || round.id === show.roundId)
            .map(({ event, round }) => (
              <option key={round.id} value={round.id}>
                {event.name}, {round.name}
              </option>
            ))}
        </SelectField>
      )}
      {!everyFloor && schedule.floors.length > 1 && (
        <SelectField
          label="Floor"
          value={show.floorId ?? ''}
          onChange={({ target }) => onChange({ floorId: target.value || null })}
        >
          <option value="">All floors</option>
          {schedule.floors.map(({ id, name }) => (
            <option key={id} value={id}>
              {name}
            </option>
          ))}
        </SelectField>
      )}
    </>
  );
}
