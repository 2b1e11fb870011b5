import { useQuery } from '@tanstack/react-query';
import { useSearchParams } from 'react-router';
import { coupleNames, useEventCouples } from '@/domain/competition/couples';
import { useFollowing } from '@/domain/competition/following';
import { Placings } from '@/domain/competition/Placings';
import type { Event, Round } from '@/domain/competition/schedule';
import { count } from '@/domain/competition/words';
import { EarlierPlaces, EventMarks } from '@/domain/marks/EventMarks';
import { markedRounds } from '@/domain/marks/places';
import { eventResultsQuery } from '@/domain/marks/queries';
import { RoundMarks } from '@/domain/marks/RoundMarks';
import type { Schemas } from '@/shared/api/types';
import { Button } from '@/shared/ui/Button';
import { classes } from '@/shared/ui/classes';
import { Section } from '@/shared/ui/Page';
import { Awaiting } from '@/shared/ui/States';
import { Tabs } from '@/shared/ui/Tabs';
import paper from './paper.module.css';
import styles from './results.module.css';
import { usePrinted } from './usePrinted';

type Results = Schemas['EventResults'];

/** The places show at once, and their reasons when the marks have loaded. Paper gets every round. */
export function ReleasedEvent({ event, final }: { event: Event; final: Round }) {
  const query = useQuery(eventResultsQuery(event));
  const results = query.data;
  const printed = usePrinted() && results;
  return (
    <>
      <div className={classes(styles.parts, printed && paper.screenOnly)}>
        <Placings final={final} summary={results?.rounds.at(-1)?.final?.summary} />
        {results ? (
          <>
            <BeforeTheFinal results={results} />
            <JudgesMarks results={results} />
            <Button className={styles.print} onClick={() => window.print()}>
              Print every round
            </Button>
          </>
        ) : (
          <Awaiting query={query} />
        )}
      </div>
      {printed && (
        <div className={paper.paperOnly}>
          <EventMarks results={printed} />
        </div>
      )}
    </>
  );
}

function BeforeTheFinal({ results }: { results: Results }) {
  const mine = useFollowing().numbersIn(results.eventId);
  const { earlier } = results;
  if (earlier.length === 0) return null;
  // A finalist who was disqualified and then scratched is listed here too.
  const early = earlier.every(({ roundNumber }) => roundNumber > 0);
  return (
    <details className={styles.earlier} open={earlier.some(({ number }) => mine.includes(number))}>
      <summary>
        {count(earlier.length, 'couple')}{' '}
        {early ? 'went out earlier' : 'without a place in the final'}
      </summary>
      <EarlierPlaces results={results} />
    </details>
  );
}

function JudgesMarks({ results }: { results: Results }) {
  const [params] = useSearchParams();
  const coupleOf = useEventCouples(results.eventId);
  const highlight = useFollowing().numberIn(results.eventId);
  const rounds = markedRounds(results);
  const round =
    rounds.find(({ roundNumber }) => String(roundNumber) === params.get('round')) ?? rounds[0];
  if (!round) return null;
  return (
    <Section title="The judges’ marks">
      {rounds.length > 1 && (
        <Tabs
          label="Rounds"
          tabs={rounds.map((tab) => ({
            to: `?round=${tab.roundNumber}`,
            name: tab.name,
            current: tab === round,
          }))}
        />
      )}
      <RoundMarks
        round={round}
        judges={results.judges}
        nameOf={(number) => coupleNames(coupleOf(number))}
        highlight={highlight}
      />
    </Section>
  );
}
