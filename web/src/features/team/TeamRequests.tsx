import { useSchedule } from '@/domain/competition/queries';
import { FormSection } from '@/domain/entries/FormSection';
import { RequestCard } from '@/domain/entries/panel/Requests';
import { useRegistration } from '@/domain/entries/useRegistration';
import type { Schemas } from '@/shared/api/types';
import { useOutcome } from '@/shared/ui/useOutcome';

/** A request to a dancer who has no address is mailed to their captains, who answer it here. */
export function TeamRequests({ team, admin }: { team: Schemas['Team']; admin: boolean }) {
  const events = useSchedule().data?.events ?? [];
  const open = useRegistration().data?.open ?? false;
  const { view, report, fail } = useOutcome();
  return (
    <>
      {view}
      {team.requests.length > 0 && (
        <FormSection title="Partner requests">
          {team.requests.map(({ dancer, request }) => (
            <RequestCard
              key={request.id}
              {...{ request, events, report, fail }}
              asked={dancer.name}
              editable={admin || open}
            />
          ))}
        </FormSection>
      )}
    </>
  );
}
