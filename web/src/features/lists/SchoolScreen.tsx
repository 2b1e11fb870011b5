import { useMemo } from 'react';
import { Link, useParams } from 'react-router';
import { includes } from '@/domain/competition/following';
import { useCouples, useSchedule } from '@/domain/competition/queries';
import { count } from '@/domain/competition/words';
import { useReloadWhenAsked } from '@/domain/floor/useReloadWhenAsked';
import { FollowButton } from '@/domain/myday/FollowButton';
import { OnDeck } from '@/domain/myday/OnDeck';
import { SchoolDay } from '@/domain/myday/SchoolDay';
import { ButtonLink } from '@/shared/ui/Button';
import { Page } from '@/shared/ui/Page';
import { Awaiting, Empty } from '@/shared/ui/States';
import { useTitle } from '@/shared/ui/useTitle';
import styles from './CompetitorScreen.module.css';

export default function SchoolScreen() {
  const { name = '' } = useParams();
  useTitle(name);
  useReloadWhenAsked();
  return (
    <Page narrow>
      <School name={name} />
    </Page>
  );
}

function School({ name }: { name: string }) {
  const schedule = useSchedule();
  const couples = useCouples();
  const who = useMemo(() => ({ school: name }), [name]);
  const theirs = useMemo(
    () => couples.data?.couples.filter((couple) => includes(who, couple)),
    [couples.data, who],
  );
  if (!schedule.data) return <Awaiting query={schedule} />;
  if (!theirs) return <Awaiting query={couples} />;
  if (theirs.length === 0) {
    return (
      <Empty
        as="h1"
        title="Nobody from this school is entered"
        action={<ButtonLink to="/competitors">See all competitors</ButtonLink>}
      >
        The school may have been renamed since this link was made.
      </Empty>
    );
  }
  return (
    <>
      <OnDeck schedule={schedule.data} also={who} />
      <header className={styles.profile}>
        <h1>{name}</h1>
        <Link to={`/competitors?school=${encodeURIComponent(name)}`}>
          {count(theirs.length, 'couple')}
        </Link>
        <FollowButton who={who} />
      </header>
      <SchoolDay schedule={schedule.data} couples={theirs} />
    </>
  );
}
