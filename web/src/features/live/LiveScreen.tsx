import { useDeferredValue } from 'react';
import { LiveBar } from '@/domain/competition/LiveBar';
import { useCompetition, useSchedule } from '@/domain/competition/queries';
import { useTimes } from '@/domain/floor/time';
import { useReloadWhenAsked } from '@/domain/floor/useReloadWhenAsked';
import { MyDay } from '@/domain/myday/MyDay';
import { OnDeck } from '@/domain/myday/OnDeck';
import { Page } from '@/shared/ui/Page';
import { Awaiting } from '@/shared/ui/States';
import { useTitle } from '@/shared/ui/useTitle';
import { NowAndNext } from './NowAndNext';
import { WholeSchedule } from './WholeSchedule';

export default function LiveScreen() {
  useTitle('Live');
  useReloadWhenAsked();
  const competition = useCompetition().data;
  const schedule = useSchedule();
  const live = useTimes().data?.agenda.phase === 'live';
  // The floor is painted first: the hundreds of lines beneath it take a slow phone much longer.
  const floorShown = useDeferredValue(schedule.data !== undefined, false);
  return (
    <>
      <LiveBar to="/" label={competition?.fullName ?? 'Home'} live={live} />
      <Page>
        <h1 className="visually-hidden">Live</h1>
        {schedule.data ? (
          <>
            <OnDeck schedule={schedule.data} />
            <NowAndNext schedule={schedule.data}>
              <MyDay schedule={schedule.data} />
            </NowAndNext>
            {competition && floorShown && (
              <WholeSchedule
                schedule={schedule.data}
                begunOnly={competition.settings.hideLiveSchedule}
              />
            )}
          </>
        ) : (
          <Awaiting query={schedule} />
        )}
      </Page>
    </>
  );
}
