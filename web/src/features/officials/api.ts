import { officialsQuery } from '@/domain/competition/officials';
import { count } from '@/domain/competition/words';
import { api, unwrap } from '@/shared/api/client';
import { Problem } from '@/shared/api/problem';
import { queryClient } from '@/shared/api/queryClient';
import type { Schemas } from '@/shared/api/types';
import type { Outcome } from '@/shared/ui/useOutcome';
import { putFile } from './putFile';

export type Official = Schemas['Official'];

const at = ({ id }: Official) => ({ params: { path: { officialId: id } } });

/** Puts a write's answer on the screen, so that a revoked link is never shown a moment longer. */
async function replace(id: string, official?: Official): Promise<void> {
  await queryClient.cancelQueries({ queryKey: officialsQuery.queryKey });
  queryClient.setQueryData(officialsQuery.queryKey, (all = []) =>
    all.filter((other) => other.id !== id).concat(official ?? []),
  );
}

async function cacheOfficial(answer: Promise<Official>): Promise<Official> {
  const official = await answer;
  await replace(official.id, official);
  return official;
}

export const addOfficial = (body: Schemas['NewOfficial']) =>
  cacheOfficial(unwrap(api.POST('/api/v1/officials', { body })));

export const editOfficial = (official: Official, body: Schemas['OfficialPatch']) =>
  cacheOfficial(unwrap(api.PATCH('/api/v1/officials/{officialId}', { ...at(official), body })));

export const revokeLink = (official: Official) =>
  cacheOfficial(unwrap(api.POST('/api/v1/officials/{officialId}/link', at(official))));

const setPhoto = (official: Official, photo: Blob, onProgress?: (done: number) => void) =>
  cacheOfficial(putFile<Official>(`/api/v1/officials/${official.id}/photo`, photo, onProgress));

/** The server keeps no removed photo, so an undo needs a copy taken first. */
async function copyOfPhoto({ photoUrl }: Official): Promise<Blob | undefined> {
  if (!photoUrl) return undefined;
  const response = await fetch(photoUrl).catch(() => {
    throw Problem.unreachable();
  });
  return response.ok ? response.blob() : undefined;
}

/** A photo that takes another's place can be undone, in case it was dropped on the wrong person. */
export async function uploadPhoto(
  official: Official,
  file: File,
  onProgress: (done: number) => void,
): Promise<Outcome | undefined> {
  const old = await copyOfPhoto(official);
  await setPhoto(official, file, onProgress);
  return (
    old && {
      message: `Replaced the photo of ${official.name}.`,
      undo: () => setPhoto(official, old),
    }
  );
}

export async function removePhoto(official: Official): Promise<Outcome> {
  const photo = await copyOfPhoto(official);
  await cacheOfficial(unwrap(api.DELETE('/api/v1/officials/{officialId}/photo', at(official))));
  return {
    message: `Removed the photo of ${official.name}.`,
    undo: photo && (() => setPhoto(official, photo)),
  };
}

export async function removeOfficial(official: Official): Promise<Outcome> {
  const { id, name, seats } = official;
  await unwrap(api.DELETE('/api/v1/officials/{officialId}', at(official)));
  await replace(id);
  return {
    message: `Removed ${name}${seats > 0 ? `, who was on ${count(seats, 'panel')}` : ''}.`,
    undo: () =>
      cacheOfficial(unwrap(api.POST('/api/v1/officials/{officialId}/restore', at(official)))),
  };
}
