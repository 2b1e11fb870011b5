import type { Schemas } from '@/shared/api/types';

export type Provider = Schemas['Provider'];
export type Intent = 'signIn' | 'link' | 'reauthenticate';

export const PROVIDER_NAMES: Record<Provider, string> = {
  google: 'Google',
  facebook: 'Facebook',
  github: 'GitHub',
  x: 'X',
};

export function providerUrl(platformUrl: string, provider: Provider, intent: Intent, next: string) {
  const query = new URLSearchParams({ intent, next: new URL(next, location.origin).href });
  return new URL(`/api/v1/providers/${provider}/start?${query}`, platformUrl).href;
}

const FAILURES = new Map([
  ['provider_refused', 'Permission wasn’t given, so nothing has changed.'],
  ['attempt_expired', 'That attempt took too long, or was already used. Please try again.'],
  ['identity_taken', 'That sign-in is already linked to another Floorcraft account.'],
  ['provider_linked', 'You already have a sign-in linked from that service. Unlink it first.'],
  ['user_mismatch', 'That sign-in isn’t the one linked to this account.'],
  ['reauthentication_required', 'It has been a while since you signed in. Please try again.'],
  ['email_unverified', 'Verify your email address first.'],
  ['signed_out', 'You were signed out in the meantime. Sign in, and try again.'],
  ['too_many_attempts', 'There have been too many attempts. Wait a few minutes, and try again.'],
]);

/** The code comes from the address bar, so it is never shown itself. */
export function providerFailure(code: string): string {
  return FAILURES.get(code) ?? 'The service didn’t confirm who you are. Try again, or another way.';
}
