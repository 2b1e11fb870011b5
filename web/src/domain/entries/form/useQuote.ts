import { keepPreviousData, useQuery } from '@tanstack/react-query';
import { useEffect, useState } from 'react';
import { api, unwrap } from '@/shared/api/client';
import type { Schemas } from '@/shared/api/types';
import { useRegistration } from '../useRegistration';

const PAUSE_MS = 250;

/** What the server says the form would cost and break, asked when the typing pauses. */
export function useQuote(
  form: Schemas['EntryForm'],
  termsRevision: number,
  signedInAs: string | null,
) {
  // Half an address would be refused. Only one's own matters, since it brings one's points.
  const current = JSON.stringify(form, (key, value: unknown) =>
    key === 'email' && String(value).toLowerCase() !== signedInAs?.toLowerCase()
      ? undefined
      : value,
  );
  const [asked, setAsked] = useState(current);
  useEffect(() => {
    const timer = setTimeout(() => setAsked(current), PAUSE_MS);
    return () => clearTimeout(timer);
  }, [current]);

  const body = JSON.parse(asked) as Schemas['EntryForm'];
  const phase = useRegistration().data?.phase;
  const query = useQuery({
    queryKey: ['registry', 'quote', body, phase, termsRevision],
    queryFn: ({ signal }) => unwrap(api.POST('/api/v1/registrations/quote', { body, signal })),
    enabled: body.partnerships.length > 0,
    placeholderData: keepPreviousData,
    gcTime: 0,
  });
  const wanted = form.partnerships.length > 0;
  return {
    quote: wanted ? query.data : undefined,
    error: wanted ? query.error : null,
    outdated: asked !== current || query.isPlaceholderData,
  };
}

export type Quoting = ReturnType<typeof useQuote>;
