import { keepPreviousData, useQuery } from '@tanstack/react-query';
import { api, unwrap } from '@/shared/api/client';
import type { Schemas } from '@/shared/api/types';
import { useAfterPause } from '@/shared/ui/useAfterPause';
import { useRegistration } from '../useRegistration';

type Form = Schemas['EntryForm'];

const ROUTE = '/api/v1/registrations/quote';

const nameIn = (details: Schemas['Details'] | null | undefined) =>
  [details?.firstName, details?.lastName].join(' ').trim();

function newPartnerIn({ partnerships }: Form, at: number): string {
  const partner = partnerships[at]?.partner;
  return partner?.kind === 'new' ? nameIn(partner.dancer) : '';
}

/**
 * The form's price, its warnings, and whom its names may mean, asked when the typing pauses.
 * A half-typed email would be refused, so only `address` is sent: it helps to find the dancer.
 */
export function useQuote(form: Form, termsRevision: number, address: string | null) {
  const sent = JSON.stringify(form, (key, value: unknown) =>
    key === 'email' && String(value).toLowerCase() !== address?.toLowerCase() ? undefined : value,
  );
  const { paused: body, typing } = useAfterPause(JSON.parse(sent) as Form);
  const phase = useRegistration().data?.phase;
  const query = useQuery({
    queryKey: ['post', ROUTE, body, phase, termsRevision],
    queryFn: async () => ({ asked: body, quote: await unwrap(api.POST(ROUTE, { body })) }),
    enabled:
      nameIn(body.dancer) !== '' ||
      body.partnerships.some(({ eventIds }, at) => eventIds.length > 0 || newPartnerIn(body, at)),
    placeholderData: keepPreviousData,
    gcTime: 0,
  });
  const { asked, quote } = query.data ?? {};
  const priced = (one?: Form) => one?.partnerships.some(({ eventIds }) => eventIds.length > 0);
  // The last answer is kept while the next is on its way, and may be about another name.
  const isAbout = (name: (one: Form) => string) => asked && name(asked) === name(form);

  return {
    quote: priced(form) && priced(asked) ? quote : undefined,
    error: priced(form) ? query.error : null,
    outdated: typing || query.isPlaceholderData,
    dancerMatches: (isAbout(({ dancer }) => nameIn(dancer)) && quote?.dancerMatches) || [],
    partnerMatches: (at: number) =>
      (isAbout((one) => newPartnerIn(one, at)) &&
        quote?.partnerMatches.find(({ partnership }) => partnership === at)?.people) ||
      [],
  };
}

export type Quoting = ReturnType<typeof useQuote>;
