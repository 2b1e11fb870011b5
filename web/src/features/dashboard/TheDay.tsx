import { isDone, isUnderWay, itemsOf } from '@/domain/competition/schedule';
import { count } from '@/domain/competition/words';
import { isAllDanced, isWithoutCouples } from '@/domain/floor/agenda';
import { RoundTitle } from '@/domain/floor/RoundTitle';
import { useTimes } from '@/domain/floor/time';
import type { Schemas } from '@/shared/api/types';
import { Section } from '@/shared/ui/AdminPage';
import { Badge } from '@/shared/ui/Badge';
import { ButtonLink } from '@/shared/ui/Button';
import styles from './dashboard.module.css';

const DURING = [
  { to: '/admin/scrutineer', label: 'Open the desk' },
  { to: '/admin/eventschedule', label: 'Adjust the schedule' },
];
const AFTER = [
  { to: '/admin/results', label: 'Export the results' },
  { to: '/admin/settings?tab=archive', label: 'Archive the competition' },
];

/** Takes the checklist's place once dancing has begun. */
export function TheDay({ schedule }: { schedule: Schemas['Schedule'] }) {
  const times = useTimes().data;
  const over = isAllDanced(times);
  const items = itemsOf(schedule).filter(({ round }) =>
    over
      ? round.state === 'posted'
      : round.state !== 'skipped' && !isWithoutCouples(times, round.id),
  );
  const danced = items.filter(({ round }) => isDone(round)).length;
  return (
    <Section title={over ? 'Every round is danced' : 'Dancing is under way'}>
      <div className={styles.day}>
        <p>
          {danced} of {count(items.length, 'round')} posted
        </p>
        <progress aria-label="Rounds posted" max={items.length} value={danced} />
        {items
          .filter(({ round }) => isUnderWay(round))
          .map((item) => (
            <p key={item.round.id}>
              <Badge tone="good">Now</Badge> <RoundTitle {...item} />
            </p>
          ))}
      </div>
      <div className={styles.row}>
        {(over ? AFTER : DURING).map(({ to, label }) => (
          <ButtonLink key={to} size="small" to={to}>
            {label}
          </ButtonLink>
        ))}
      </div>
    </Section>
  );
}
