import { Link, useLocation } from 'react-router';
import { useSchedule } from '@/domain/competition/queries';
import { hasBegun } from '@/domain/competition/schedule';
import { STEPS } from '@/domain/dashboard/checklist';
import { useDashboard } from '@/domain/dashboard/queries';
import styles from './SetupGuide.module.css';

/** Leads from one step of the checklist to the next without a return to the dashboard. */
export function SetupGuide({ onFollow }: { onFollow: () => void }) {
  const checklist = useDashboard().data?.checklist ?? [];
  const schedule = useSchedule().data;
  const { pathname, search } = useLocation();
  const left = checklist.filter(({ done }) => !done).map(({ step }) => STEPS[step]);
  const next = left[0];
  if (!next || !schedule || hasBegun(schedule)) return null;

  return (
    <div className={styles.guide}>
      <p>
        Set-up: {checklist.length - left.length} of {checklist.length} done
      </p>
      <div className={styles.progress} aria-hidden>
        {checklist.map(({ step, done }) => (
          <span key={step} data-done={done} />
        ))}
      </div>
      <Link to={next.to} onClick={onFollow}>
        {(pathname + search).startsWith(next.to) ? 'Now' : 'Next'}: {next.title}
      </Link>
    </div>
  );
}
