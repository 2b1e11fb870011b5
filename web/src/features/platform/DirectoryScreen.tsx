import { useQuery } from '@tanstack/react-query';
import { useMemo } from 'react';
import { count } from '@/domain/competition/words';
import { PlatformFrame } from '@/domain/platform/PlatformFrame';
import { directoryQuery } from '@/domain/site/directory';
import { isUnknownCompetition } from '@/domain/site/site';
import { UnknownCompetition } from '@/domain/site/UnknownCompetition';
import { Button, ButtonLink } from '@/shared/ui/Button';
import { Cover } from '@/shared/ui/Cover';
import { Page } from '@/shared/ui/Page';
import { SearchField } from '@/shared/ui/Search';
import { Awaiting, Empty } from '@/shared/ui/States';
import { useFilters } from '@/shared/ui/useFilters';
import styles from './DirectoryScreen.module.css';
import { ListingGroup } from './ListingGroup';
import { groupListings, type Listing } from './listingGroups';
import { LiveCard, PastRow, UpcomingCard } from './listings';
import lists from './listings.module.css';

export default function DirectoryScreen() {
  const directory = useQuery(directoryQuery);
  const [{ q }, filter] = useFilters(['q']);
  if (isUnknownCompetition(directory.error)) return <UnknownCompetition />;
  return (
    <PlatformFrame
      title="Ballroom competitions"
      actions={
        <ButtonLink to="/request" size="small">
          Host a competition
        </ButtonLink>
      }
    >
      <Page>
        <Cover
          eyebrow="Ballroom competitions"
          title="Take the floor"
          subtitle="Who is dancing, who was recalled, and every judge’s marks."
        >
          {directory.data?.length !== 0 && (
            <div role="search" className={styles.search}>
              <SearchField
                label="Find a competition"
                placeholder="Find by name, place or year"
                value={q}
                onChange={(q) => filter({ q })}
              />
            </div>
          )}
        </Cover>
        {!directory.data ? (
          <Awaiting query={directory} />
        ) : directory.data.length === 0 ? (
          <Empty
            title="No competitions yet"
            action={<ButtonLink to="/operator">Create one as the operator</ButtonLink>}
          >
            The first will be listed here as soon as it has an address.
          </Empty>
        ) : (
          <ListingGroups listings={directory.data} query={q} onClear={() => filter({ q: '' })} />
        )}
        <section className={styles.host}>
          <div>
            <h2>Running one yourself?</h2>
            <p>
              Get a site with your own name and color, judging on phones, and results on every
              screen in the ballroom.
            </p>
          </div>
          <ButtonLink to="/request" variant="primary">
            Host a competition
          </ButtonLink>
        </section>
      </Page>
    </PlatformFrame>
  );
}

function ListingGroups(props: { listings: Listing[]; query: string; onClear: () => void }) {
  const { listings, query, onClear } = props;
  const search = useMemo(() => groupListings(listings), [listings]);
  const { live, upcoming, past } = search(query);
  const found = live.length + upcoming.length + past.length;
  return (
    <>
      <p role="status" className="visually-hidden">
        {query && `${count(found, 'competition')} found`}
      </p>
      {found === 0 && (
        <Empty title="Nothing matches" action={<Button onClick={onClear}>Show them all</Button>}>
          Try the host school, the city or the year.
        </Empty>
      )}
      <ListingGroup
        title="Live now"
        listings={live}
        Item={LiveCard}
        className={lists.live}
        first={6}
      />
      <ListingGroup
        title="Upcoming"
        listings={upcoming}
        Item={UpcomingCard}
        className={lists.upcoming}
        first={9}
      />
      <ListingGroup title="Past" listings={past} Item={PastRow} className={lists.past} first={10} />
    </>
  );
}
