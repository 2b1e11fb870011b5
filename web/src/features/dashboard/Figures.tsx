import { spell } from '@/domain/competition/words';
import type { Schemas } from '@/shared/api/types';
import { Section } from '@/shared/ui/AdminPage';
import { Totals } from '@/shared/ui/Totals';
import { Breakdown } from './Breakdown';
import styles from './dashboard.module.css';
import { GrowthChart } from './GrowthChart';

const spelled = (counts: Schemas['Count'][]) =>
  counts.map(({ name, count }) => ({ name: spell(name), count }));

export function Figures({ dashboard }: { dashboard: Schemas['Dashboard'] }) {
  const { totals, registrations, byLevel, byStyle, bySchool } = dashboard;
  const { dancers, entries, events, schools } = totals;
  const tiles = { Dancers: dancers, Entries: entries, Events: events, Schools: schools };
  return (
    <>
      <Totals totals={Object.entries(tiles).map(([name, value]) => ({ name, value }))} />
      {entries === 0 ? (
        <Section
          title="No entries yet"
          lead="As they arrive, this page charts them day by day, and by level, style and school."
        />
      ) : (
        <>
          <Section title="Registrations over time">
            <GrowthChart registrations={registrations} />
          </Section>
          <div className={styles.breakdowns}>
            <Breakdown title="Entries by level" counts={spelled(byLevel)} />
            <Breakdown title="Entries by style" counts={spelled(byStyle)} />
            <Breakdown
              title="Entries by school"
              note="A couple from two schools counts for both."
              counts={bySchool}
            />
          </div>
        </>
      )}
    </>
  );
}
