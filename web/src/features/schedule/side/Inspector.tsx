import { count } from '@/domain/competition/words';
import { floorName, timeOf } from '@/domain/floor/agenda';
import { duration, useTimes } from '@/domain/floor/time';
import { Button } from '@/shared/ui/Button';
import { useBoard, useWhen } from '../plan/board';
import { minutesBetween } from '../plan/days';
import type { Row } from '../plan/rows';
import type { Action } from './actions';
import { Conflicts } from './Conflicts';
import styles from './side.module.css';

const KEY_CAPS: Partial<Record<string, string>> = {
  'Alt+ArrowUp': 'Alt ↑',
  'Alt+ArrowDown': 'Alt ↓',
  Delete: 'Del',
};

const HINTS = [
  ['↑ ↓', 'Choose a line'],
  ['Shift ↑ ↓', 'Choose several'],
  ['Alt ↑ ↓', 'Shift up or down'],
  ['M', 'Move anywhere'],
  ['Ctrl Z', 'Undo'],
];

interface Props {
  chosen: Row[];
  actions: Action[];
  onReveal: (id: string) => void;
}

export function Inspector({ chosen, actions, onReveal }: Props) {
  const { rows, plan } = useBoard();
  const when = useWhen();
  const [first] = chosen;
  if (!first) {
    return (
      <>
        <p className={styles.quiet}>Choose a line to change it, or drag it to a new place.</p>
        <dl className={styles.hints}>
          {HINTS.map(([keys, does]) => (
            <div key={keys}>
              <dt>
                <kbd>{keys}</kbd>
              </dt>
              <dd>{does}</dd>
            </div>
          ))}
        </dl>
      </>
    );
  }

  const row = chosen.length === 1 ? first : undefined;
  const siblings = row?.event ? rows.filter(({ event }) => event?.id === row.event.id) : [];
  const conflicts = plan.outlook.conflicts.filter(
    ({ itemId, otherId }) => itemId === row?.id || otherId === row?.id,
  );

  return (
    <>
      <header>
        <h2 className={styles.subject}>{row?.title ?? `${chosen.length} items`}</h2>
        {row && <Facts row={row} />}
      </header>
      <div className={styles.actions}>
        {actions.map(({ label, keys, run }) => (
          <Button key={keys} size="small" aria-keyshortcuts={keys} onClick={run}>
            {label}
            <kbd aria-hidden>{KEY_CAPS[keys] ?? keys}</kbd>
          </Button>
        ))}
      </div>
      {conflicts.length > 0 && <Conflicts conflicts={conflicts} onReveal={onReveal} />}
      {siblings.length > 1 && (
        <section>
          <h3 className="eyebrow">Rounds of this event</h3>
          <ol className={styles.siblings}>
            {siblings.map(({ id, round, planned }) => (
              <li key={id}>
                <button type="button" aria-current={id === row?.id} onClick={() => onReveal(id)}>
                  {round?.name} <span>{planned ? when(planned.start) : 'Skipped'}</span>
                </button>
              </li>
            ))}
          </ol>
        </section>
      )}
    </>
  );
}

function Facts({ row: { id, planned, round, floorId } }: { row: Row }) {
  const { schedule } = useBoard();
  const when = useWhen();
  const time = timeOf(useTimes().data, id);
  const minutes = planned ? minutesBetween(planned.start, planned.end) : 0;
  const lines = [
    [
      floorName(schedule, floorId),
      planned?.couples != null && count(planned.couples, 'couple'),
      planned?.heats != null && count(planned.heats, 'heat'),
      planned && round?.recallSize && `recall ${round.recallSize}`,
    ],
    [
      time?.planned && `${planned?.pinned ? 'Pinned at' : 'Planned for'} ${when(time.planned)}`,
      minutes > 0 && `takes ${duration(minutes)}`,
      round?.startedAt
        ? `started ${when(round.startedAt)}`
        : time?.estimated && time.estimated !== time.planned && `estimated ${when(time.estimated)}`,
    ],
  ];
  return lines.map((facts, index) => (
    <p key={index} className={styles.facts}>
      {facts.filter(Boolean).join(' · ')}
    </p>
  ));
}
