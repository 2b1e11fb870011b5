import { queryOptions, useMutation } from '@tanstack/react-query';
import { api, unwrap } from '@/shared/api/client';
import { queryClient } from '@/shared/api/queryClient';
import type { Schemas } from '@/shared/api/types';

export type DancerRecord = Schemas['DancerRecord'];
export type Result = Schemas['RecordResult'];
export type Profile = Schemas['DancerProfile'];
export type Tally = Schemas['RecordPoints'];
export type OwnRecord = Schemas['OwnRecord'];
export type EntryLink = Schemas['RecordLink'];

export const ownRecordQuery = queryOptions({
  queryKey: ['record', 'own'],
  queryFn: () => unwrap(api.GET('/api/v1/record')),
});

export const publicRecordQuery = (accountId: string) =>
  queryOptions({
    queryKey: ['record', 'public', accountId],
    queryFn: () =>
      unwrap(api.GET('/api/v1/dancers/{accountId}', { params: { path: { accountId } } })),
  });

export const recordChanged = () => queryClient.invalidateQueries({ queryKey: ['record'] });

/** A write that is done once the record shows its outcome; a refusal may mean that it was stale. */
export function useWrite<Answer, Input = void>(
  write: (input: Input) => Promise<Answer>,
  onDone?: (answer: Answer, input: Input) => void,
) {
  return useMutation({
    mutationFn: (input: Input) => write(input).finally(recordChanged),
    onSuccess: onDone,
  });
}

export const saveProfile = (body: Profile) => unwrap(api.PUT('/api/v1/record/profile', { body }));

export const link = (slug: string, personId: string) =>
  unwrap(
    api.PUT('/api/v1/record/links/{slug}/{personId}', { params: { path: { slug, personId } } }),
  );

export const unlink = (slug: string, personId: string) =>
  unwrap(
    api.DELETE('/api/v1/record/links/{slug}/{personId}', { params: { path: { slug, personId } } }),
  );
