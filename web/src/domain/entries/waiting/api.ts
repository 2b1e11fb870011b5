import { keepPreviousData, useQuery } from '@tanstack/react-query';
import { api, unwrap } from '@/shared/api/client';
import type { Schemas } from '@/shared/api/types';

export type WaitingForm = Schemas['RegistrationSummary'];

/** For a held form, this vouches for its address. */
export const confirmForm = (
  { id }: WaitingForm,
  query?: { sameAs?: string; someoneElse?: boolean; notify?: boolean },
) =>
  unwrap(
    api.POST('/api/v1/registrations/{registrationId}/confirm', {
      params: { path: { registrationId: id }, query },
    }),
  );

/** Whom on the list a form may mean, and who is mailed if it is confirmed as `sameAs`. */
export const useConfirmationPreview = ({ id }: WaitingForm, sameAs?: string) =>
  useQuery({
    // Not the route's own key, or it would be asked again once the form has gone.
    queryKey: ['confirmation', id, sameAs],
    queryFn: () =>
      unwrap(
        api.GET('/api/v1/registrations/{registrationId}/confirm', {
          params: { path: { registrationId: id }, query: { sameAs } },
        }),
      ),
    placeholderData: keepPreviousData,
    staleTime: Infinity,
    gcTime: 0,
  });

export const discardForm = ({ id }: WaitingForm, query?: { notify?: boolean }) =>
  unwrap(
    api.DELETE('/api/v1/registrations/{registrationId}', {
      params: { path: { registrationId: id }, query },
    }),
  );
