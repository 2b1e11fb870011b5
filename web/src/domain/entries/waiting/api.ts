import { api, unwrap } from '@/shared/api/client';
import type { Schemas } from '@/shared/api/types';

export type WaitingForm = Schemas['RegistrationSummary'];

/** For a held form, this vouches for its address. */
export const confirmForm = ({ id }: WaitingForm, query?: { sameAs?: string; notify?: boolean }) =>
  unwrap(
    api.POST('/api/v1/registrations/{registrationId}/confirm', {
      params: { path: { registrationId: id }, query },
    }),
  );

export const discardForm = ({ id }: WaitingForm) =>
  unwrap(
    api.DELETE('/api/v1/registrations/{registrationId}', {
      params: { path: { registrationId: id } },
    }),
  );
