import { FinalTables } from '@/domain/marks/FinalTables';
import { RecallGrid } from '@/domain/marks/RecallGrid';
import { tieOf } from '@/domain/scrutineering/tie';
import type { Sheet } from '@/domain/scrutineering/types';
import styles from './sheet.module.css';

export function Totals({ sheet, nameOf }: { sheet: Sheet; nameOf: (number: number) => string }) {
  const { final, recall, state } = sheet;
  if (final) return <FinalTables table={final} nameOf={nameOf} />;
  if (!recall) return null;

  const posted = sheet.manualReason ? [] : [recall.rows.filter(({ recalled }) => recalled).length];
  const label = state === 'running' ? 'Totals so far' : 'Totals';
  return (
    <div className={styles.part}>
      <h3 className="eyebrow">{label}</h3>
      <RecallGrid
        table={recall}
        label={label}
        nameOf={nameOf}
        cutAfter={state === 'posted' ? posted : sheet.cuts.map(({ size }) => size)}
        tiedTotal={tieOf(sheet)?.total}
      />
    </div>
  );
}
