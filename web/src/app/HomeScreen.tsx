import { Link } from 'react-router';
import { useCompetition, useSchedule } from '@/domain/competition/queries';
import { useReloadWhenAsked } from '@/domain/floor/useReloadWhenAsked';
import { MyDay } from '@/domain/myday/MyDay';
import { OnDeck } from '@/domain/myday/OnDeck';
import { NowAndNext } from '@/features/live/NowAndNext';
import { LatestResults } from '@/features/results/LatestResults';
import { Contents } from '@/features/site/Contents';
import { FrontCover } from '@/features/site/FrontCover';
import { stageOf } from '@/features/site/stage';
import { Welcome } from '@/features/site/Welcome';
import type { Schemas } from '@/shared/api/types';
import { useWallTime } from '@/shared/time/useWallTime';
import { Page } from '@/shared/ui/Page';
import { Awaiting } from '@/shared/ui/States';
import { useTitle } from '@/shared/ui/useTitle';

/** The front page combines several features, which may not import each other, so it lives in `app`. */
export default function HomeScreen() {
  useTitle();
  useReloadWhenAsked();
  const competition = useCompetition();
  const schedule = useSchedule();
  if (!competition.data) return <Awaiting query={competition} />;
  if (!schedule.data) return <Awaiting query={schedule} />;
  return <Home competition={competition.data} schedule={schedule.data} />;
}

interface Props {
  competition: Schemas['Competition'];
  schedule: Schemas['Schedule'];
}

function Home({ competition, schedule }: Props) {
  const now = useWallTime(competition.timeZone);
  const stage = stageOf(competition, schedule.rounds, now);
  const floor = schedule.rounds.length > 0 && (
    <NowAndNext schedule={schedule} brief more={<Link to="/live">Whole schedule</Link>}>
      <MyDay schedule={schedule} />
    </NowAndNext>
  );
  return (
    <Page>
      {stage !== 'over' && <OnDeck schedule={schedule} />}
      <FrontCover competition={competition} stage={stage} now={now} />
      {stage === 'live' && floor}
      {competition.resultsPageShown && <LatestResults schedule={schedule} />}
      {stage === 'over' && floor}
      <Welcome competition={competition} withRegistration={stage === 'ahead'} />
      {stage === 'ahead' && floor}
      <Contents over={stage === 'over'} />
    </Page>
  );
}
