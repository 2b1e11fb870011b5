import {
  follow,
  type Followed,
  keyOf,
  unfollow,
  useFollowing,
} from '@/domain/competition/following';
import { Button } from '@/shared/ui/Button';

interface Props {
  who: Followed;
  /** Another way to follow the same person: a lead's number. */
  alias?: Followed;
}

export function FollowButton({ who, alias = who }: Props) {
  const keys = [who, alias].map(keyOf);
  const following = useFollowing().followed.filter((other) => keys.includes(keyOf(other)));
  return following.length > 0 ? (
    <Button size="small" onClick={() => following.forEach(unfollow)}>
      Unfollow
    </Button>
  ) : (
    <Button size="small" variant="primary" onClick={() => follow(who)}>
      Follow on this device
    </Button>
  );
}
