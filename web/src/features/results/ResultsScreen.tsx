import { useDeferredValue, useMemo } from 'react';
import { useSearchParams } from 'react-router';
import { coupleNames, coupleSchools } from '@/domain/competition/couples';
import { useCouples, useMarksShown, useSettings } from '@/domain/competition/queries';
import { count, danceList, spell } from '@/domain/competition/words';
import type { Schemas } from '@/shared/api/types';
import { fold, matcher } from '@/shared/text/search';
import { ButtonLink } from '@/shared/ui/Button';
import { Page, PageHeading, Section } from '@/shared/ui/Page';
import { SearchField } from '@/shared/ui/Search';
import { Empty } from '@/shared/ui/States';
import { Tabs } from '@/shared/ui/Tabs';
import { useFilters } from '@/shared/ui/useFilters';
import { useTitle } from '@/shared/ui/useTitle';
import { type AnnouncedFinal, announcedFinals } from './finals';
import { Letterhead } from './Letterhead';
import paper from './paper.module.css';
import { ResultCards } from './ResultCards';
import styles from './results.module.css';
import { SchoolStandings } from './SchoolStandings';
import { WhenShown } from './WhenShown';

const FILTERS = ['q'] as const;

export default function ResultsScreen() {
  useTitle('Results');
  return (
    <Page>
      <Letterhead />
      <WhenShown>{(schedule) => <Results schedule={schedule} />}</WhenShown>
    </Page>
  );
}

function Results({ schedule }: { schedule: Schemas['Schedule'] }) {
  const couples = useCouples().data?.couples;
  const [{ q }, change] = useFilters(FILTERS);
  const [params] = useSearchParams();
  const marksShown = useMarksShown();
  const standingsShown = !useSettings()?.hideStandings;
  const bySchool = standingsShown && params.get('view') === 'schools';
  const matches = matcher(useDeferredValue(q));

  const finals = useMemo(
    () =>
      announcedFinals(schedule).map((item) => {
        const { event, round } = item;
        const placed = new Set<unknown>(round.placings.map(({ number }) => number));
        const finalists =
          couples?.filter(
            ({ number, eventIds }) => placed.has(number) && eventIds.includes(event.id),
          ) ?? [];
        const about = finalists.map(
          (couple) => `${couple.number} ${coupleNames(couple)} ${coupleSchools(couple)}`,
        );
        return {
          ...item,
          texts: ['', ...about].map((text) => fold(`${event.name} ${danceList(event)} ${text}`)),
        };
      }),
    [schedule, couples],
  );
  const found = finals.filter(({ texts }) => texts.some(matches));

  if (finals.length === 0) {
    return (
      <Empty
        as="h1"
        title="No results yet"
        action={<ButtonLink to="/live">Follow live</ButtonLink>}
      >
        Places appear here as they are announced.
      </Empty>
    );
  }
  // An event that nobody entered has no rounds, and will never have a result.
  const contested = new Set(schedule.rounds.map(({ eventId }) => eventId)).size;
  return (
    <>
      <div className={styles.top}>
        <PageHeading title="Results">
          {finals.length} of {count(contested, 'event')} announced.
          {marksShown && !bySchool && (
            <span className={paper.screenOnly}> Open one for every judge’s marks.</span>
          )}
        </PageHeading>
        {standingsShown && (
          <Tabs
            label="Results by"
            tabs={[
              { to: '/results', name: 'Events', current: !bySchool },
              { to: '/results?view=schools', name: 'Schools', current: bySchool },
            ]}
          />
        )}
        {!bySchool && (
          <div className={paper.screenOnly}>
            <SearchField
              label="Search the results"
              placeholder="Event, dancer, school or number"
              value={q}
              onChange={(q) => change({ q })}
            />
          </div>
        )}
      </div>
      {bySchool ? <SchoolStandings /> : <ByStyle finals={found} search={q} />}
    </>
  );
}

function ByStyle({ finals, search }: { finals: AnnouncedFinal[]; search: string }) {
  const styleNames = [...new Set(finals.map(({ event }) => event.style))];
  return (
    <>
      {finals.length === 0 && (
        <Empty title="No results match">No event or finalist matches “{search}”.</Empty>
      )}
      {styleNames.map((style) => (
        <Section key={style} title={style ? spell(style) : 'Other events'}>
          <ResultCards
            finals={finals.filter(({ event }) => event.style === style)}
            top={Infinity}
          />
        </Section>
      ))}
    </>
  );
}
