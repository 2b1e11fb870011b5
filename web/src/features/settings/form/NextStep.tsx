import { useLocation } from 'react-router';
import { STEPS } from '@/domain/dashboard/checklist';
import { useDashboard } from '@/domain/dashboard/queries';
import { ButtonLink } from '@/shared/ui/Button';

/** After a save, the next thing on the set-up checklist that is somewhere else. */
export function NextStep() {
  const { data, isFetchedAfterMount } = useDashboard();
  const { pathname, search } = useLocation();
  const next = data?.checklist
    .flatMap(({ step, done }) => (done ? [] : STEPS[step]))
    .find(({ to }) => !(pathname + search).startsWith(to));
  return next && isFetchedAfterMount && <ButtonLink to={next.to}>Next: {next.title}</ButtonLink>;
}
