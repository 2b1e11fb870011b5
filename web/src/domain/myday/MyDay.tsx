import { useMemo, useState } from 'react';
import { Link } from 'react-router';
import { competitorPath, type Partnership } from '@/domain/competition/couples';
import {
  follow,
  type Followed,
  includes,
  keyOf,
  unfollow,
  useFollowing,
} from '@/domain/competition/following';
import { useCouples } from '@/domain/competition/queries';
import { count } from '@/domain/competition/words';
import type { Schemas } from '@/shared/api/types';
import { Button } from '@/shared/ui/Button';
import { Section } from '@/shared/ui/Page';
import { Awaiting } from '@/shared/ui/States';
import { DancerDay } from './DancerDay';
import { Finder } from './Finder';
import styles from './MyDay.module.css';
import { SchoolCard } from './SchoolDay';

type Schedule = Schemas['Schedule'];

/** The day of everyone whom this browser follows, or the way to follow someone. */
export function MyDay({ schedule }: { schedule: Schedule }) {
  const query = useCouples();
  const couples = query.data?.couples;
  const { followed } = useFollowing();
  const [adding, setAdding] = useState(false);
  const days = useMemo(
    () =>
      followed
        .map((who) => ({ who, theirs: couples?.filter((couple) => includes(who, couple)) ?? [] }))
        .filter(({ theirs }) => theirs.length > 0),
    [followed, couples],
  );

  const finder = couples ? (
    <Finder
      couples={couples}
      label={days.length > 0 ? 'A number, name or school' : 'Your number or name'}
      autoFocus={adding}
      onChoose={(who) => {
        follow(who);
        setAdding(false);
      }}
    />
  ) : (
    <Awaiting query={query} />
  );
  if (days.length === 0) return <Section title="Find your number">{finder}</Section>;

  return (
    <Section
      title="Your day"
      aside={
        <Button variant="quiet" size="small" onClick={() => setAdding(!adding)}>
          {adding ? 'Cancel' : 'Follow another'}
        </Button>
      }
    >
      {adding && finder}
      {days.map(({ who, theirs }) => (
        <Day key={keyOf(who)} schedule={schedule} who={who} couples={theirs} />
      ))}
    </Section>
  );
}

interface DayProps {
  schedule: Schedule;
  who: Followed;
  couples: Partnership[];
}

function Day({ schedule, who, couples }: DayProps) {
  const stop = (name: string) => (
    <Button
      variant="quiet"
      size="small"
      aria-label={`Unfollow ${name}`}
      onClick={() => unfollow(who)}
    >
      Unfollow
    </Button>
  );

  if ('school' in who) {
    const heading = (
      <div className={styles.who}>
        <p>
          {who.school} <small>{count(couples.length, 'couple')}</small>
        </p>
        {stop(who.school)}
      </div>
    );
    return <SchoolCard {...{ schedule, couples, heading }} school={who.school} />;
  }

  const dancer =
    'number' in who
      ? couples[0]?.lead
      : couples.flatMap(({ lead, follow }) => [lead, follow]).find((d) => d?.id === who.dancerId);
  const numbers = [...new Set(couples.flatMap(({ number }) => number ?? []))];
  // A walk-on has a number before they have a name, or a page.
  const name = dancer?.name.trim() || 'Name to come';
  const heading = (
    <div className={styles.who}>
      {numbers.length === 1 && <b className={styles.backNumber}>{numbers[0]}</b>}{' '}
      <p>
        {dancer?.name.trim() ? <Link to={competitorPath(dancer.id)}>{name}</Link> : name}{' '}
        <small>{dancer?.school}</small>
      </p>
      {stop(name)}
    </div>
  );
  return <DancerDay {...{ schedule, couples, heading }} />;
}
