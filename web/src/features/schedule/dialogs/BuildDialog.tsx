import { useState } from 'react';
import { count } from '@/domain/competition/words';
import type { Schemas } from '@/shared/api/types';
import { Button } from '@/shared/ui/Button';
import { useBoard } from '../plan/board';
import { toWallTime, wallMinute } from '../plan/days';
import { enteredEvents } from '../plan/events';
import colors from '../timeline/colors.module.css';
import styles from './dialogs.module.css';
import { EditDialog } from './EditDialog';
import { TimeField } from './fields';

type Style = Schemas['Style'];

const CUSTOMARY: Style[] = ['Smooth', 'Standard', 'Rhythm', 'Latin', 'Nightclub'];

export function BuildDialog({ onClose }: { onClose: () => void }) {
  const { schedule, plan, rows, competition } = useBoard();
  const events = enteredEvents(schedule, plan);
  const eventsIn = (style: Style) => events.filter((event) => event.style === style).length;
  const [order, setOrder] = useState(() => {
    const scheduled = rows.flatMap(({ event }) => event?.style ?? []);
    // Until a timetable has been built, the present order is only that of the list of events.
    const kept = competition.settings.autoAssignTimes ? scheduled : [];
    return [...new Set([...kept, ...CUSTOMARY])].filter(
      (style) => eventsIn(style) > 0 || scheduled.includes(style),
    );
  });
  const [floorIds, setFloorIds] = useState(schedule.floors.map(({ id }) => id));
  const [start, setStart] = useState(
    plan.outlook.start ? wallMinute(plan.outlook.start, competition.timeZone) : '',
  );

  function shift(style: Style, to: number): void {
    if (to < 0 || to >= order.length) return;
    const others = order.filter((other) => other !== style);
    setOrder([...others.slice(0, to), style, ...others.slice(to)]);
  }

  const { restMinutes, costumeMinutes } = plan.timing;
  const chosen = schedule.floors.map(({ id }) => id).filter((id) => floorIds.includes(id));
  return (
    <EditDialog
      title="Build timetable"
      submitLabel="Build"
      noForecast
      edit={
        chosen.length > 0 && order.length > 0
          ? {
              kind: 'build',
              styles: order,
              floorIds: chosen,
              start: start ? toWallTime(start) : undefined,
            }
          : undefined
      }
      onClose={onClose}
    >
      <p className={styles.lead}>
        Orders every round not yet danced, making any that are missing: levels take turns, with{' '}
        {count(restMinutes, 'minute')} of rest between an event’s rounds and {costumeMinutes} to
        change costume. You can undo it.
      </p>
      <fieldset className={styles.group}>
        <legend>Order of styles</legend>
        {order.length === 0 && <p>No event has entries yet, so there is nothing to order.</p>}
        <ol className={styles.styles}>
          {order.map((style, index) => (
            <li key={style} className={colors[style]}>
              <strong>{style}</strong>
              <small>{count(eventsIn(style), 'event')}</small>
              {/* Not `disabled`, which would drop the keyboard's focus at either end. */}
              <Button
                size="small"
                variant="quiet"
                aria-label={`${style} earlier`}
                aria-disabled={index === 0}
                onClick={() => shift(style, index - 1)}
              >
                ↑
              </Button>
              <Button
                size="small"
                variant="quiet"
                aria-label={`${style} later`}
                aria-disabled={index === order.length - 1}
                onClick={() => shift(style, index + 1)}
              >
                ↓
              </Button>
            </li>
          ))}
        </ol>
      </fieldset>
      {schedule.floors.length > 1 ? (
        <fieldset className={styles.group}>
          <legend>Floors to use</legend>
          {schedule.floors.map(({ id, name }) => (
            <label key={id}>
              <input
                type="checkbox"
                checked={floorIds.includes(id)}
                onChange={({ target }) =>
                  setFloorIds(
                    target.checked ? [...floorIds, id] : floorIds.filter((other) => other !== id),
                  )
                }
              />
              {name}
            </label>
          ))}
        </fieldset>
      ) : (
        <p className={styles.lead}>Everything goes on one floor. Add another under Floors.</p>
      )}
      <TimeField label="First round starts" value={start} onChange={setStart} />
    </EditDialog>
  );
}
