import { patientApi, unwrap } from '@/shared/api/client';
import { Problem } from '@/shared/api/problem';
import type { operations } from '@/shared/api/schema';
import type { Schemas } from '@/shared/api/types';

type News = Schemas['ImportNews'];
export type Imported = Extract<News, { type: 'done' }>;
export type Step = Schemas['ImportStep'];
type Destination = operations['import_competition']['parameters']['query'];

/** The data of each server-sent event, until the stream ends or breaks. */
async function* newsIn(stream: ReadableStream<BufferSource>): AsyncGenerator<News> {
  const reader = stream.pipeThrough(new TextDecoderStream()).getReader();
  let unfinished = '';
  for (;;) {
    const { value } = await reader.read().catch(() => ({ value: undefined }));
    if (value === undefined) return;
    const lines = (unfinished + value).split('\n');
    unfinished = lines.pop() ?? '';
    for (const line of lines) {
      if (line.startsWith('data:')) yield JSON.parse(line.slice('data:'.length)) as News;
    }
  }
}

export async function importFile(
  file: File,
  query: Destination,
  onStep: (step: Step) => void,
): Promise<Imported> {
  const stream = await unwrap(
    patientApi.POST('/api/v1/operator/imports', {
      params: { query },
      headers: { 'Content-Type': 'application/octet-stream' },
      body: '',
      bodySerializer: () => file,
      parseAs: 'stream',
    }),
  );
  for await (const news of stream ? newsIn(stream) : []) {
    if (news.type === 'done') return news;
    if (news.type === 'progress') onStep(news.step);
    else {
      const errors = news.code === 'slug_taken' ? [{ field: 'slug', message: news.detail }] : [];
      throw new Problem(news.status, news.code, news.detail, errors);
    }
  }
  throw new Problem(
    0,
    'unreachable',
    'The connection was lost. The import continues, and saves everything or nothing: look for it in the list.',
  );
}
