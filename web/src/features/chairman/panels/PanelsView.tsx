import { useState } from 'react';
import { isToCome, isUnderWay } from '@/domain/competition/schedule';
import { count } from '@/domain/competition/words';
import { floorName, isOnFloor } from '@/domain/floor/agenda';
import { useAllDanced } from '@/domain/floor/time';
import type { Round } from '@/domain/scrutineering/types';
import type { Schemas } from '@/shared/api/types';
import { Button } from '@/shared/ui/Button';
import { SelectField } from '@/shared/ui/Field';
import { Empty, Notice } from '@/shared/ui/States';
import { useFilters } from '@/shared/ui/useFilters';
import type { Outcomes } from '@/shared/ui/useOutcome';
import type { Filled } from '../api';
import shared from '../chairman.module.css';
import { FillPanels } from './FillPanels';
import { JudgeHeadings } from './JudgeHeadings';
import { PanelRow, type SeatKind } from './PanelRow';
import styles from './panels.module.css';

const AT_A_TIME = 40;

interface Props {
  schedule: Schemas['Schedule'];
  rounds: Round[];
  desk: Schemas['Desk'];
  outcome: Outcomes;
}

export function PanelsView({ schedule, rounds, desk, outcome }: Props) {
  const { judges } = desk;
  const [filters, change] = useFilters(['floor']);
  const [kind, setKind] = useState<SeatKind>('judgeIds');
  const [length, setLength] = useState(AT_A_TIME);
  const [filling, setFilling] = useState(false);
  const [warnings, setWarnings] = useState<string[]>([]);
  const allDanced = useAllDanced();

  const floor = schedule.floors.find(({ id }) => id === filters.floor);
  const open = rounds.filter(
    (round) => (isUnderWay(round) || isToCome(round)) && isOnFloor(round, floor?.id),
  );
  const toCome = open.filter(isToCome);
  const unseated = toCome.filter(({ desk }) => !desk?.panel.length).length;

  if (judges.length === 0) {
    return <Empty title="No judges yet">An organizer adds them under Officials.</Empty>;
  }
  if (allDanced) {
    return <Empty title="Every round has been danced">No panel is left to set.</Empty>;
  }

  function filled({ filled, warnings, undo }: Filled): void {
    setWarnings(warnings);
    outcome.report({
      message: `Filled ${count(filled, 'panel')}.`,
      undo: undo && (() => undo().then(() => setWarnings([]))),
    });
  }

  return (
    <>
      <div className={shared.toolbar}>
        <p className={styles.summary}>
          {count(toCome.length, 'round')} to come
          {unseated > 0 && <b>, {unseated} without a panel</b>}
        </p>
        {schedule.floors.length > 1 && (
          <SelectField
            label="Floor"
            hideLabel
            value={floor?.id ?? ''}
            onChange={({ target }) => change({ floor: target.value })}
          >
            <option value="">All floors</option>
            {schedule.floors.map(({ id, name }) => (
              <option key={id} value={id}>
                {name}
              </option>
            ))}
          </SelectField>
        )}
        <div role="group" aria-label="A tap seats" className={styles.kinds}>
          <span aria-hidden>A tap seats</span>
          <button
            type="button"
            aria-pressed={kind === 'judgeIds'}
            onClick={() => setKind('judgeIds')}
          >
            a judge
          </button>
          <button
            type="button"
            aria-pressed={kind === 'traineeIds'}
            onClick={() => setKind('traineeIds')}
          >
            a trainee
          </button>
        </div>
        <Button variant="primary" disabled={toCome.length === 0} onClick={() => setFilling(true)}>
          Fill panels
        </Button>
      </div>
      {warnings.length > 0 && <Notice tone="warn">{warnings.join(' ')}</Notice>}

      {open.length === 0 ? (
        <Empty title="No rounds to come">Panels are set once rounds are on the schedule.</Empty>
      ) : (
        <div className={styles.grid}>
          <table className={styles.table} aria-label="Panels">
            <JudgeHeadings judges={judges} awayIds={desk.awayIds} />
            <tbody>
              {open.slice(0, length).map((round) => (
                <PanelRow
                  key={round.id}
                  round={round}
                  floor={floor ? undefined : floorName(schedule, round.floorId)}
                  judges={judges}
                  kind={kind}
                  outcome={outcome}
                />
              ))}
            </tbody>
          </table>
          {open.length > length && (
            <Button
              variant="quiet"
              className={styles.later}
              onClick={() => setLength(length + 2 * AT_A_TIME)}
            >
              Later rounds
            </Button>
          )}
        </div>
      )}
      {filling && (
        <FillPanels
          rounds={toCome}
          judges={judges}
          desk={desk}
          floor={floor?.name}
          onFilled={filled}
          onClose={() => setFilling(false)}
        />
      )}
    </>
  );
}
