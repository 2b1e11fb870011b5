import { inZone } from '@/shared/time/clock';
import styles from './Corrected.module.css';
import { useCompetition } from './queries';

/** Says that a result was corrected, and when by the venue's clock; nothing if it never was. */
export function Corrected({ at }: { at: string | null | undefined }) {
  const timeZone = useCompetition().data?.timeZone;
  if (!at || !timeZone) return null;
  const format = inZone('en-US', timeZone, { dateStyle: 'medium', timeStyle: 'short' });
  return (
    <span className={styles.corrected}>
      Corrected <time dateTime={at}>{format.format(new Date(at))}</time>
    </span>
  );
}
