import { api, unwrap } from '@/shared/api/client';
import { refetch } from '@/shared/api/queries';
import type { Schemas } from '@/shared/api/types';

export type DancerRecord = Schemas['DancerRecord'];
export type Result = Schemas['RecordResult'];
export type Profile = Schemas['DancerProfile'];
export type Tally = Schemas['RecordPoints'];
export type OwnRecord = Schemas['OwnRecord'];
export type EntryLink = Schemas['RecordLink'];

export const recordChanged = () => refetch('/api/v1/record', '/api/v1/dancers/{accountId}');

export const saveProfile = (profile: Profile, was: Profile) =>
  unwrap(api.PUT('/api/v1/record/profile', { body: { ...profile, was } }));

export const link = (slug: string, personId: string) =>
  unwrap(
    api.PUT('/api/v1/record/links/{slug}/{personId}', { params: { path: { slug, personId } } }),
  );

export const unlink = (slug: string, personId: string) =>
  unwrap(
    api.DELETE('/api/v1/record/links/{slug}/{personId}', { params: { path: { slug, personId } } }),
  );
