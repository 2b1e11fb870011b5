import { useParams } from 'react-router';
import { Corrected } from '@/domain/competition/Corrected';
import { LiveBar } from '@/domain/competition/LiveBar';
import { Placings } from '@/domain/competition/Placings';
import { useMarksShown } from '@/domain/competition/queries';
import { findEvent, lastCorrected, roundPath, roundsOf } from '@/domain/competition/schedule';
import { dancesUnsaid } from '@/domain/competition/words';
import type { Schemas } from '@/shared/api/types';
import { ButtonLink } from '@/shared/ui/Button';
import { Page, PageHeading } from '@/shared/ui/Page';
import { Empty } from '@/shared/ui/States';
import { useTitle } from '@/shared/ui/useTitle';
import { Letterhead } from './Letterhead';
import { ReleasedEvent } from './ReleasedEvent';
import { WhenShown } from './WhenShown';

export default function EventScreen() {
  return (
    <>
      <LiveBar to="/results" label="All results" />
      <Page narrow>
        <Letterhead />
        <WhenShown>{(schedule) => <EventResults schedule={schedule} />}</WhenShown>
      </Page>
    </>
  );
}

function EventResults({ schedule }: { schedule: Schemas['Schedule'] }) {
  const event = findEvent(schedule, useParams().event);
  const marksShown = useMarksShown();
  useTitle(event?.name ?? 'Results');
  if (!event) {
    return (
      <Empty
        as="h1"
        title="There’s no such event"
        action={<ButtonLink to="/results">See all results</ButtonLink>}
      >
        The link may be mistyped or out of date.
      </Empty>
    );
  }
  const rounds = roundsOf(schedule, event.id);
  const final = rounds.at(-1);
  const explained = marksShown && final?.released;
  const current = rounds.find(({ state }) => state !== 'posted' && state !== 'skipped') ?? final;
  return (
    <>
      <PageHeading eyebrow="Results" title={event.name}>
        {dancesUnsaid(event)} <Corrected at={lastCorrected(schedule, event.id)} />
      </PageHeading>
      {final && !explained && final.placings.length > 0 && <Placings final={final} />}
      {explained ? (
        <ReleasedEvent event={event} final={final} />
      ) : !marksShown && final?.placings.length ? (
        <Empty title="Places only">The organisers are not publishing the judges’ marks.</Empty>
      ) : (
        <Empty
          title={final?.placings.length ? 'Marks to follow' : 'Not announced yet'}
          action={
            current && (
              <ButtonLink to={roundPath({ event, round: current })}>
                Follow this event live
              </ButtonLink>
            )
          }
        >
          {marksShown
            ? 'The judges’ marks appear here once every place has been announced.'
            : 'Places appear here as they are announced.'}
        </Empty>
      )}
    </>
  );
}
