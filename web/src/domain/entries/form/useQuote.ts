import { keepPreviousData } from '@tanstack/react-query';
import { useEffect, useState } from 'react';
import { queries } from '@/shared/api/queries';
import type { Schemas } from '@/shared/api/types';
import { useRegistration } from '../useRegistration';

const PAUSE_MS = 250;

/** The form's price and eligibility warnings, asked of the server when the typing pauses. */
export function useQuote(
  form: Schemas['EntryForm'],
  termsRevision: number,
  signedInAs: string | null,
) {
  // A half-typed email would be refused. Only the user's own is sent: it links to their points.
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
  // Not sent. They are part of the query's key, so a change to one asks again.
  const dependsOn = [phase, termsRevision];
  const query = queries.useQuery(
    'post',
    '/api/v1/registrations/quote',
    { body, dependsOn },
    {
      enabled: body.partnerships.length > 0,
      placeholderData: keepPreviousData,
      gcTime: 0,
    },
  );
  const wanted = form.partnerships.length > 0;
  return {
    quote: wanted ? query.data : undefined,
    error: wanted ? query.error : null,
    outdated: asked !== current || query.isPlaceholderData,
  };
}

export type Quoting = ReturnType<typeof useQuote>;
