import { useSendsMail } from '@/domain/site/site';
import type { Schemas } from '@/shared/api/types';

/** Whether the address can be verified now, and why settings that need it are unavailable. */
export function useVerification({ email, emailVerified }: Schemas['AccountDetails']) {
  const sendsMail = useSendsMail();
  // A venue's first admin and the demo's staff have such addresses, which no mail reaches.
  const placeholder = email.toLowerCase().endsWith('.invalid');
  return {
    verifiable: !emailVerified && sendsMail && !placeholder,
    obstacle: !sendsMail
      ? 'Needs a verified address, and this server sends no mail.'
      : placeholder
        ? 'Change to an address that gets mail first.'
        : 'Verify your address first.',
  };
}
