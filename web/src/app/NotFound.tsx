import { ButtonLink } from '@/shared/ui/Button';
import { MessagePage } from '@/shared/ui/MessagePage';

export function NotFound() {
  return (
    <MessagePage
      title="There’s no such page"
      actions={<ButtonLink to="/">Go to the front page</ButtonLink>}
    >
      The link may be mistyped or out of date.
    </MessagePage>
  );
}
