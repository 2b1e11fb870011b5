import { isFinal } from '@/domain/competition/schedule';
import { ordinal } from '@/domain/competition/words';
import { Badge } from '@/shared/ui/Badge';
import styles from './MyDay.module.css';
import type { Standing } from './standing';

export function Verdict({ standing }: { standing: Standing }) {
  switch (standing.kind) {
    case 'dancing':
      return (
        <Badge tone="accent" pulse>
          On the floor
        </Badge>
      );
    case 'toDance':
      return standing.recalled && <Badge tone="good">Recalled</Badge>;
    case 'waiting':
      return (
        <Badge tone="warn">{isFinal(standing.round) ? 'Awards to come' : 'Being counted'}</Badge>
      );
    case 'placed':
      if (standing.disqualified) return <Badge tone="bad">Disqualified</Badge>;
      return <span className={styles.place}>{ordinal(standing.place)}</span>;
    case 'out':
      if (standing.disqualified) return <Badge tone="bad">Disqualified</Badge>;
      return <Badge>Not recalled</Badge>;
    case 'scratched':
      return <Badge>Scratched</Badge>;
    case 'unscheduled':
      return null;
  }
}
