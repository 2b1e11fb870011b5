import { isFinal, type Round } from '@/domain/competition/schedule';
import { Badge } from '@/shared/ui/Badge';

interface Props {
  round: Round;
  withoutCouples: boolean;
}

/** A round's state in a spectator's words; nothing for a round still to come. */
export function RoundBadge({ round, withoutCouples }: Props) {
  if (withoutCouples) return <Badge>No couples</Badge>;
  switch (round.state) {
    case 'running':
      return (
        <Badge tone="accent" pulse>
          On the floor
        </Badge>
      );
    case 'marked':
      return <Badge tone="warn">Being counted</Badge>;
    case 'skipped':
      return <Badge>Not danced</Badge>;
    case 'posted':
      if (!isFinal(round)) return <Badge>Recall posted</Badge>;
      return round.released ? (
        <Badge tone="good">Results out</Badge>
      ) : (
        <Badge tone="warn">Awards to come</Badge>
      );
    default:
      return null;
  }
}
