import { PlaceName } from '@/domain/competition/PlaceName';
import { type Standing, standingName } from '@/domain/competition/standing';
import { Badge, type Tone } from '@/shared/ui/Badge';
import styles from './MyDay.module.css';

const TONES: Partial<Record<Standing['kind'], Tone>> = {
  recalled: 'good',
  onFloor: 'accent',
  counting: 'warn',
  awaitingAwards: 'warn',
  disqualified: 'bad',
};

/** A standing, beside the name of its round. One that is only "to dance" has its time instead. */
export function Verdict({ standing }: { standing: Standing }) {
  const { kind, rank, tied } = standing;
  if (kind === 'toDance') return null;
  if (kind === 'placed' && rank) {
    return (
      <span className={styles.place}>
        <PlaceName place={{ rank, tied }} />
      </span>
    );
  }
  return (
    <Badge tone={TONES[kind]} pulse={kind === 'onFloor'}>
      {standingName(standing)}
    </Badge>
  );
}
