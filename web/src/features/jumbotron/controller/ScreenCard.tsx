import { useId, useState } from 'react';
import { useSchedule } from '@/domain/competition/queries';
import { itemsOf } from '@/domain/competition/schedule';
import { isUnanswered } from '@/shared/api/problem';
import { ConfirmDialog } from '@/shared/form/ConfirmDialog';
import { useWrite } from '@/shared/form/useWrite';
import { Button } from '@/shared/ui/Button';
import { SelectField } from '@/shared/ui/Field';
import { Notice } from '@/shared/ui/States';
import type { Outcome } from '@/shared/ui/useOutcome';
import {
  changeScreen,
  removeScreen,
  rereadScreens,
  type Screen,
  screenPath,
  type Show,
} from '../api';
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
  const [dialog, setDialog] = useState<'edit' | 'remove' | 'message'>();
  const close = () => setDialog(undefined);
  const switching = useWrite((show: Show) => changeScreen(screen, { show }), {
    // One at a time, so that the last tap is the one that stays.
    queue: screen.id,
    refresh: rereadScreens,
    label: () => `Switch ${screen.name}`,
  });
  const show = (switching.busy && switching.input) || screen.show;
  const change = (changes: Partial<Show>) => switching.run({ ...show, ...changes });
  const current = MODES.find(({ mode }) => mode === show.mode);

  return (
    <section className={styles.screen} aria-labelledby={id} aria-busy={switching.busy}>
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
        {current && <RoundAndFloor mode={current} show={show} onChange={change} />}
      </fieldset>
      {switching.failure && (
        <Notice tone="bad">
          {!isUnanswered(switching.error) && 'Not switched. '}
          {switching.failure}
        </Notice>
      )}
      <a className={styles.address} href={screenPath(screen)} target="_blank" rel="noreferrer">
        {location.host}
        <wbr />
        {screenPath(screen)}
      </a>
      {dialog === 'edit' && (
        <EditScreen
          screen={screen}
          onRemove={only ? undefined : () => setDialog('remove')}
          onClose={close}
        />
      )}
      {dialog === 'remove' && (
        <ConfirmDialog
          danger
          title={`Remove ${screen.name}?`}
          submitLabel="Remove screen"
          // Not in `onDone`: this dialog is removed along with its screen.
          write={() =>
            removeScreen(screen).then(() => report({ message: `Removed ${screen.name}.` }))
          }
          refresh={rereadScreens}
          onClose={close}
        >
          <p>A display that is open at its address will show the main screen instead.</p>
        </ConfirmDialog>
      )}
      {dialog === 'message' && <WriteMessage screen={screen} onClose={close} />}
    </section>
  );
}

interface RoundAndFloorProps {
  mode: Mode;
  show: Show;
  onChange: (changes: Partial<Show>) => void;
}

/** One round or one floor, where the mode has a use for it. */
function RoundAndFloor({ mode: { rounds, everyFloor }, show, onChange }: RoundAndFloorProps) {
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
