import { Link } from 'react-router';
import { useRegistration } from '@/domain/entries/useRegistration';
import { Notice } from '@/shared/ui/States';

export function ClosedNotice() {
  if (useRegistration().data?.open !== false) return null;
  return (
    <Notice tone="warn">
      Registration isn’t open, so only <Link to="/contact">the organizers</Link> can change entries.
    </Notice>
  );
}
