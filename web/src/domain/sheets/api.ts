import { keepPreviousData, queryOptions } from '@tanstack/react-query';
import { couplesQuery, scheduleQuery } from '@/domain/competition/queries';
import type { Notify } from '@/domain/entries/mail/useNotify';
import { entriesChanged } from '@/domain/entries/queries';
import { api, unwrap } from '@/shared/api/client';
import { Problem } from '@/shared/api/problem';
import { queryClient } from '@/shared/api/queryClient';
import type { Schemas } from '@/shared/api/types';
import { uuid } from '@/shared/api/uuid';

const LARGEST_MB = 12;

/** A file or some pasted cells, read once so that what is saved is what was previewed. */
export interface Sheet {
  id: string;
  name: string;
  base64: string;
}

export type Options = Omit<Schemas['SheetUpload'], 'file' | 'fingerprint'>;

/** Keeps the bytes: reading them as text here would ruin a sheet that is not UTF-8. */
export function readSheet(file: File): Promise<Sheet> {
  const { name, size } = file;
  return new Promise((resolve, reject) => {
    const refuse = (why: string) => reject(new Problem(422, 'faulty_sheet', `${name} ${why}.`));
    if (size === 0) return refuse('is empty');
    if (size > LARGEST_MB * 2 ** 20) return refuse(`is larger than ${LARGEST_MB} MB`);
    const reader = new FileReader();
    reader.onerror = () => refuse('could not be opened');
    reader.onload = () => {
      const url = reader.result as string;
      resolve({ id: uuid(), name, base64: url.slice(url.lastIndexOf(',') + 1) });
    };
    reader.readAsDataURL(file);
  });
}

/** Refetched only when an option changes, so that the preview stays still while it is read. */
export function previewQuery(sheet: Sheet, options: Options) {
  return queryOptions({
    // Not the route's own key, which would hold the whole file and be hashed on every render.
    queryKey: ['sheetPreview', sheet.id, options],
    queryFn: () =>
      unwrap(api.POST('/api/v1/sheets/preview', { body: { ...options, file: sheet.base64 } })),
    placeholderData: keepPreviousData,
    staleTime: Infinity,
    gcTime: 0,
  });
}

export async function saveSheet(
  sheet: Sheet,
  options: Options,
  fingerprint: string,
  { query }: Notify,
) {
  const summary = await unwrap(
    api.POST('/api/v1/sheets/import', {
      params: { query },
      body: { ...options, file: sheet.base64, fingerprint },
    }),
  );
  await Promise.all([
    entriesChanged(),
    ...[scheduleQuery, couplesQuery].map(({ queryKey }) =>
      queryClient.invalidateQueries({ queryKey }),
    ),
  ]);
  return summary;
}
