import { ButtonLink } from '@/shared/ui/Button';
import { MessagePage } from '@/shared/ui/MessagePage';

export default function DeletedScreen() {
  return (
    <MessagePage
      title="Your account is deleted"
      actions={<ButtonLink to="/">Front page</ButtonLink>}
    >
      You are signed out on every device. Thank you for dancing.
    </MessagePage>
  );
}
