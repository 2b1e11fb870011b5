import { useQuery } from '@tanstack/react-query';
import { siteQuery } from '@/domain/site/site';
import { Notice } from '@/shared/ui/States';

/** Says so when mail would not reach an inbox by itself. */
export function MailNotice({ instead }: { instead?: string }) {
  const mail = useQuery(siteQuery).data?.mail;
  if (mail === 'none') {
    return <Notice tone="warn">This server has no mail set up. {instead}</Notice>;
  }
  if (mail !== 'outbox') return null;
  return (
    <Notice>
      This server doesn’t send mail. It saves each message in <code>outbox/</code> in its data
      folder.
    </Notice>
  );
}
