import { count } from '@/domain/competition/words';
import type { Schemas } from '@/shared/api/types';

const MOST_NAMED = 4;

const listed = (names: string[]) =>
  names.length > MOST_NAMED
    ? count(names.length, 'dancer')
    : new Intl.ListFormat('en').format(names);

/** Until the server has said who they are, this gives the rule. */
export function describeRecipients(recipients: Schemas['Recipients'] | null | undefined): string {
  if (!recipients) return 'Those whom this affects will be emailed, if we have their address.';
  const { told, withoutAddress } = recipients;
  const mailed = `${listed(told) || 'Nobody'} will be emailed.`;
  if (withoutAddress.length === 0) return mailed;
  return `${mailed} We have no address for ${listed(withoutAddress)}, so tell them yourself.`;
}
