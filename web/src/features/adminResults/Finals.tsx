import { useState } from 'react';
import { Link } from 'react-router';
import { useCompetition } from '@/domain/competition/queries';
import { count } from '@/domain/competition/words';
import type { DeskResults, PostedEvent } from '@/domain/scrutineering/results';
import { useCan } from '@/shared/api/session';
import { fold, matcher } from '@/shared/text/search';
import { Button } from '@/shared/ui/Button';
import { SelectField } from '@/shared/ui/Field';
import { SearchBar, SearchField } from '@/shared/ui/Search';
import { Empty, Notice } from '@/shared/ui/States';
import { useFilters } from '@/shared/ui/useFilters';
import { FinalCard, namesOf } from './FinalCard';
import { ReleaseAll } from './ReleaseAll';
import styles from './results.module.css';

const FILTERS = ['q', 'show'] as const;

const wordsOf = ({ name, placings }: PostedEvent) =>
  fold([name, ...placings.map((placing) => `${placing.number} ${namesOf(placing)}`)].join(' '));

export function Finals({ results: { events } }: { results: DeskResults }) {
  const [{ q, show }, filter] = useFilters(FILTERS);
  const [releasing, setReleasing] = useState<PostedEvent[]>();
  const canRelease = useCan('scrutineer');
  const pagesHidden = useCompetition().data?.resultsPageShown === false;
  if (events.length === 0) {
    return <Empty title="No finals yet">Each appears here once the scrutineer posts it.</Empty>;
  }

  const matches = matcher(q);
  const shown = events.filter(
    (event) => matches(wordsOf(event)) && (!show || event.released === (show === 'released')),
  );
  const waiting = shown.filter(({ released, held }) => !released && !held);

  return (
    <>
      {pagesHidden && (
        <Notice>
          The results pages are <Link to="?tab=public">switched off</Link>. Released places still
          show on the live page and the big screens.
        </Notice>
      )}
      <SearchBar>
        <SearchField
          label="Find a final"
          placeholder="Event, dancer or number"
          value={q}
          onChange={(q) => filter({ q })}
        />
        <SelectField
          label="Show"
          hideLabel
          value={show}
          onChange={({ target }) => filter({ show: target.value })}
        >
          <option value="">All finals</option>
          <option value="waiting">Still to release</option>
          <option value="released">Released</option>
        </SelectField>
        {canRelease && waiting.length > 0 && (
          <Button variant="primary" onClick={() => setReleasing(waiting)}>
            Release {count(waiting.length, 'final')}
          </Button>
        )}
      </SearchBar>
      {shown.length === 0 && <Empty title="No final matches" />}
      <div className={styles.finals}>
        {shown.map((event) => (
          <FinalCard key={event.id} event={event} />
        ))}
      </div>
      {releasing && <ReleaseAll events={releasing} onClose={() => setReleasing(undefined)} />}
    </>
  );
}
