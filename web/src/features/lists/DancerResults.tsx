import { useQuery } from '@tanstack/react-query';
import { Link } from 'react-router';
import { Corrected } from '@/domain/competition/Corrected';
import type { Partnership } from '@/domain/competition/couples';
import { PlaceName } from '@/domain/competition/PlaceName';
import { useMarksShown } from '@/domain/competition/queries';
import { resultsPath, roundsOf } from '@/domain/competition/schedule';
import { standingName } from '@/domain/competition/standing';
import { OwnMarks } from '@/domain/marks/OwnMarks';
import { placeOf } from '@/domain/marks/places';
import { eventResultsQuery } from '@/domain/marks/queries';
import { type Line, linesOf } from '@/domain/myday/days';
import type { Schemas } from '@/shared/api/types';
import { classes } from '@/shared/ui/classes';
import { Section } from '@/shared/ui/Page';
import { Awaiting } from '@/shared/ui/States';
import styles from './DancerResults.module.css';

interface Props {
  schedule: Schemas['Schedule'];
  /** One dancer's partnerships. */
  couples: Partnership[];
}

/** "Where did I come, and who marked me?", for each event whose marks are public. */
export function DancerResults({ schedule, couples }: Props) {
  const shown = useMarksShown();
  const lines = linesOf(schedule, couples).filter(
    ({ event, round }) => round && roundsOf(schedule, event.id).at(-1)?.released,
  );
  if (!shown || lines.length === 0) return null;
  return (
    <Section title="Places and marks">
      {lines.map(
        (line) =>
          line.couple.number !== null && (
            <Result key={line.key} line={line} number={line.couple.number} />
          ),
      )}
    </Section>
  );
}

function Result({ line: { event, standing, round }, number }: { line: Line; number: number }) {
  const query = useQuery(eventResultsQuery(event));
  const results = query.data;
  const placed = results && placeOf(results, number);
  return (
    <article className={styles.result} aria-label={event.name}>
      <header>
        <h3>
          <Link to={resultsPath(event)}>{event.name}</Link>
        </h3>{' '}
        {placed && (
          <p className={classes(styles.place, placed.disqualified && styles.disqualified)}>
            <PlaceName place={placed} />
          </p>
        )}
      </header>{' '}
      {!results ? (
        <Awaiting query={query} />
      ) : placed ? (
        <>
          <p>
            {placed.reason} <Corrected at={results.correctedAt} />
          </p>
          <details>
            <summary>Marks by judge</summary>
            <OwnMarks results={results} number={number} />
          </details>
        </>
      ) : (
        <p>{standingName(standing, round?.name)}.</p>
      )}
    </article>
  );
}
