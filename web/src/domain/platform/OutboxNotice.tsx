import { useQuery } from '@tanstack/react-query';
import { siteQuery } from '@/domain/site/site';
import { Notice } from '@/shared/ui/States';

/** Tells whoever is inviting someone when the mail will not reach an inbox by itself. */
export function OutboxNotice() {
  const mail = useQuery(siteQuery).data?.mail;
  if (mail === 'none') {
    return (
      <Notice tone="warn">This server has no mail set up, so invitations can’t be sent.</Notice>
    );
  }
  if (mail !== 'outbox') return null;
  return (
    <Notice>
      This server doesn’t send mail. Each invitation is saved in <code>outbox/</code> in its data
      folder, for whoever runs it to pass on.
    </Notice>
  );
}
