import type { ReactNode } from 'react';
import { useCompetition, useSchedule } from '@/domain/competition/queries';
import type { Schemas } from '@/shared/api/types';
import { ButtonLink } from '@/shared/ui/Button';
import { Awaiting, Empty } from '@/shared/ui/States';

/** The results pages show only while the organisers have them switched on. */
export function WhenShown({
  children,
}: {
  children: (schedule: Schemas['Schedule']) => ReactNode;
}) {
  const competition = useCompetition();
  const schedule = useSchedule();
  if (!competition.data) return <Awaiting query={competition} />;
  if (!competition.data.resultsPageShown) {
    return (
      <Empty
        as="h1"
        title="Results aren’t published yet"
        action={<ButtonLink to="/live">Follow live</ButtonLink>}
      >
        The organisers haven’t opened this page. Recalls and announced places are on the live page.
      </Empty>
    );
  }
  return schedule.data ? children(schedule.data) : <Awaiting query={schedule} />;
}
