import { useParams } from 'react-router';
import { Corrected } from '@/domain/competition/Corrected';
import { LiveBar } from '@/domain/competition/LiveBar';
import { Placings } from '@/domain/competition/Placings';
import { useCompetition, useMarksShown, useSchedule } from '@/domain/competition/queries';
import {
  findEvent,
  isToCome,
  type Item,
  resultsPath,
  roundPath,
  roundsOf,
} from '@/domain/competition/schedule';
import { dancesUnsaid } from '@/domain/competition/words';
import { floorName, isWithoutCouples } from '@/domain/floor/agenda';
import { indexText } from '@/domain/floor/RoundTitle';
import { ItemTime, useTimes } from '@/domain/floor/time';
import { useReloadWhenAsked } from '@/domain/floor/useReloadWhenAsked';
import { useTurn } from '@/domain/myday/deck';
import { OnDeck } from '@/domain/myday/OnDeck';
import type { Schemas } from '@/shared/api/types';
import { Badge } from '@/shared/ui/Badge';
import { ButtonLink } from '@/shared/ui/Button';
import { Page, PageHeading } from '@/shared/ui/Page';
import { Awaiting, Empty } from '@/shared/ui/States';
import { Tabs } from '@/shared/ui/Tabs';
import { useTitle } from '@/shared/ui/useTitle';
import { Heats } from './Heats';
import { RoundBadge } from './RoundBadge';
import styles from './RoundScreen.module.css';
import { roundFacts } from './wording';

export default function RoundScreen() {
  const { eventKey, roundNumber } = useParams();
  useReloadWhenAsked();
  const schedule = useSchedule();
  const event = schedule.data && findEvent(schedule.data, eventKey);
  const round = schedule.data?.rounds.find(
    (round) => round.eventId === event?.id && String(round.roundNumber) === roundNumber,
  );
  const live = useTimes().data?.agenda.phase === 'live';
  useTitle(event && round ? `${event.name}, ${round.name}` : 'Live');
  return (
    <>
      <LiveBar to="/live" label="All rounds" live={live} />
      <Page narrow>
        {!schedule.data ? (
          <Awaiting query={schedule} />
        ) : event && round ? (
          <RoundView schedule={schedule.data} event={event} round={round} />
        ) : (
          <Empty
            as="h1"
            title="There’s no such round"
            action={<ButtonLink to="/live">See the schedule</ButtonLink>}
          >
            The schedule may have changed since this link was made.
          </Empty>
        )}
      </Page>
    </>
  );
}

function RoundView({ schedule, event, round }: Item & { schedule: Schemas['Schedule'] }) {
  const competition = useCompetition().data;
  const marksShown = useMarksShown();
  const turn = useTurn(schedule, round);
  const withoutCouples = isWithoutCouples(useTimes().data, round.id);
  const rounds = roundsOf(schedule, event.id);
  const eyebrow = [
    competition?.settings.showScheduleIndex && indexText(round.scheduleIndex),
    round.name,
    floorName(schedule, round.floorId),
  ];
  const previous = rounds[rounds.indexOf(round) - 1];
  return (
    <>
      <OnDeck schedule={schedule} />
      <PageHeading eyebrow={eyebrow.filter(Boolean).join(' · ')} title={event.name}>
        {dancesUnsaid(event)}
      </PageHeading>
      <div>
        {rounds.length > 1 && (
          <Tabs
            label="Rounds"
            tabs={rounds.map((tab) => ({
              to: roundPath({ event, round: tab }),
              name: tab.name,
              current: tab === round,
            }))}
          />
        )}
        <p className={styles.status} role="status">
          {isToCome(round) && !withoutCouples ? (
            <Badge>{turn?.text ?? 'To come'}</Badge>
          ) : (
            <RoundBadge round={round} withoutCouples={withoutCouples} />
          )}{' '}
          <ItemTime id={round.id} className={styles.time} /> {roundFacts(round)}{' '}
          <Corrected at={round.correctedAt} />
        </p>
      </div>
      {round.placings.length > 0 && <Placings final={round} />}
      {round.state === 'skipped' ? (
        <Empty title="This round wasn’t needed">Everyone went through to the next.</Empty>
      ) : withoutCouples && rounds.some(({ scratched }) => scratched.length > 0) ? (
        <Empty title="Nobody is left to dance this round">Every couple has been scratched.</Empty>
      ) : round.heats.flat().length === 0 ? (
        <Empty title="No couples yet">
          {previous
            ? `They appear here as soon as the ${previous.name}’s recall is posted.`
            : 'Nobody has entered so far.'}
        </Empty>
      ) : (
        <Heats schedule={schedule} round={round} />
      )}
      {marksShown && rounds.at(-1)?.released && (
        <ButtonLink to={resultsPath(event)} className={styles.marks}>
          See the judges’ marks
        </ButtonLink>
      )}
    </>
  );
}
