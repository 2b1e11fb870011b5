import { useQuery } from '@tanstack/react-query';
import { useMemo } from 'react';
import { Link, useParams } from 'react-router';
import { type Partnership, schoolPath } from '@/domain/competition/couples';
import { includes } from '@/domain/competition/following';
import { useCouples, useSchedule } from '@/domain/competition/queries';
import type { Event } from '@/domain/competition/schedule';
import { count, dancesUnsaid, spell } from '@/domain/competition/words';
import { competitorsQuery } from '@/domain/entries/queries';
import { fullName, STYLE_LEVELS } from '@/domain/entries/words';
import { useReloadWhenAsked } from '@/domain/floor/useReloadWhenAsked';
import { DancerDay } from '@/domain/myday/DancerDay';
import { FollowButton } from '@/domain/myday/FollowButton';
import { OnDeck } from '@/domain/myday/OnDeck';
import type { Schemas } from '@/shared/api/types';
import { ButtonLink } from '@/shared/ui/Button';
import { Page, Section } from '@/shared/ui/Page';
import { Awaiting, Empty } from '@/shared/ui/States';
import { useTitle } from '@/shared/ui/useTitle';
import { ClaimLink } from './ClaimLink';
import styles from './CompetitorScreen.module.css';
import { DancerResults } from './DancerResults';
import lists from './lists.module.css';
import { entriesPath } from './paths';
import { BackNumber, DancerLink } from './rows';

type Competitor = Schemas['Competitor'];

export default function CompetitorScreen() {
  const { id } = useParams();
  const query = useQuery(competitorsQuery);
  const competitor = query.data?.competitors.find((one) => one.id === id);
  useTitle(competitor ? fullName(competitor) : 'Competitor');
  useReloadWhenAsked();
  return (
    <Page narrow>
      {!query.data ? (
        <Awaiting query={query} />
      ) : competitor ? (
        <Dancer competitor={competitor} />
      ) : (
        <Empty
          as="h1"
          title="This dancer isn’t in the program"
          action={<ButtonLink to="/competitors">See all competitors</ButtonLink>}
        >
          They may have withdrawn, or the link may be out of date.
        </Empty>
      )}
    </Page>
  );
}

function Dancer({ competitor }: { competitor: Competitor }) {
  const { id } = competitor;
  const schedule = useSchedule();
  const couples = useCouples();
  const who = useMemo(() => ({ dancerId: id }), [id]);
  const theirs = useMemo(
    () => couples.data?.couples.filter((couple) => includes(who, couple)),
    [couples.data, who],
  );
  if (!schedule.data) return <Awaiting query={schedule} />;
  if (!theirs) return <Awaiting query={couples} />;
  const { events, rounds } = schedule.data;
  return (
    <>
      <OnDeck schedule={schedule.data} also={who} />
      <Link to="/competitors" className={lists.back}>
        All competitors
      </Link>
      <Profile competitor={competitor} />
      {rounds.length > 0 && theirs.length > 0 && (
        <Section title="My day" aside={<Link to="/live">On the floor</Link>}>
          <DancerDay schedule={schedule.data} couples={theirs} />
        </Section>
      )}
      <DancerResults schedule={schedule.data} couples={theirs} />
      <Partnerships id={id} couples={theirs} events={events} />
      <ClaimLink competitor={competitor} />
    </>
  );
}

function Profile({ competitor }: { competitor: Competitor }) {
  const { number, school } = competitor;
  const levels = STYLE_LEVELS.flatMap(([style, field]) => {
    const level = competitor.levels[field];
    return level ? [{ style, level }] : [];
  });
  return (
    <header className={styles.profile}>
      {number !== null && (
        <p className={styles.number}>
          <span className="visually-hidden">Number </span>
          {number}
        </p>
      )}
      <h1>{fullName(competitor)}</h1>
      {school && <Link to={schoolPath(school)}>{school}</Link>}
      {levels.length > 0 && (
        <dl className={styles.levels}>
          {levels.map(({ style, level }) => (
            <div key={style}>
              <dt className="eyebrow">{style}</dt>
              <dd>{spell(level)}</dd>
            </div>
          ))}
        </dl>
      )}
      <FollowButton
        who={{ dancerId: competitor.id }}
        alias={number === null ? undefined : { number }}
      />
    </header>
  );
}

function Partnerships({
  id,
  couples,
  events,
}: {
  id: string;
  couples: Partnership[];
  events: Event[];
}) {
  const entries = couples.flatMap(({ eventIds }) => eventIds).length;
  return (
    <Section title="Partners and events" aside={count(entries, 'entry', 'entries')}>
      <div className={styles.cards}>
        {couples.map((couple) => (
          <PartnerCard
            key={`${couple.lead?.id} ${couple.follow?.id}`}
            couple={couple}
            leads={couple.lead?.id === id}
            events={events.filter((event) => couple.eventIds.includes(event.id))}
          />
        ))}
      </div>
    </Section>
  );
}

interface CardProps {
  couple: Partnership;
  leads: boolean;
  events: Event[];
}

function PartnerCard({ couple, leads, events }: CardProps) {
  const partner = leads ? couple.follow : couple.lead;
  return (
    <article className={styles.partnership}>
      <header>
        <div>
          <p className="eyebrow">{leads ? 'Leading' : 'Following'}</p>
          <h3>
            <DancerLink dancer={partner} />
          </h3>
          <small>{partner ? partner.school : 'Still looking for a partner'}</small>
        </div>
        {!leads && <BackNumber number={couple.number} />}
      </header>
      <ul className={styles.events}>
        {events.map((event) => (
          <li key={event.id}>
            <Link to={entriesPath(event)}>
              {event.name} <small>{dancesUnsaid(event)}</small>
            </Link>
          </li>
        ))}
      </ul>
    </article>
  );
}
