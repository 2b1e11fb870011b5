import { Problem } from './problem';
import { uuid } from './uuid';

type Send = (request: Request) => Promise<Response>;

interface Write {
  method: string;
  url: string;
  body: string;
  key: string;
  firstSentAt: number;
}

/** After this long the same write is more likely meant anew than a retry. */
const RETRY_WITHIN_MS = 10 * 60_000;

/** The writes that may or may not have been made. */
let unanswered: Write[] = [];

/** Such as `rounds/ID`, or `officials`. */
const subjectOf = ({ url }: Write) => new URL(url).pathname.split('/').slice(3, 5).join('/');

/** Whether `done` may have reversed `lost`, so that doing that again would be no retry. */
function mayUndo(done: Write, lost: Write): boolean {
  if (done.method === 'DELETE') return subjectOf(done).startsWith(subjectOf(lost));
  const anotherCreation = done.method === 'POST' && done.url === lost.url;
  return !anotherCreation && subjectOf(done) === subjectOf(lost);
}

/**
 * Sends a write with an `Idempotency-Key`. After a lost answer the same write carries the same key,
 * from whichever screen, so the server makes it once.
 */
export async function sendOnce(request: Request, send: Send): Promise<Response> {
  const { method, url } = request;
  if (method === 'GET') return send(request);
  const body = await request.clone().text();
  unanswered = unanswered.filter((lost) => Date.now() - lost.firstSentAt < RETRY_WITHIN_MS);
  const earlier = unanswered.find(
    (lost) => lost.method === method && lost.url === url && lost.body === body,
  );
  const write = earlier ?? { method, url, body, key: uuid(), firstSentAt: Date.now() };
  request.headers.set('Idempotency-Key', write.key);

  let response: Response | undefined;
  try {
    response = await send(request);
    return response;
  } finally {
    if (response?.ok) {
      unanswered = unanswered.filter((lost) => lost !== write && !mayUndo(write, lost));
    } else if (!earlier && Problem.fromAnswer(response?.status ?? 0, null).transient) {
      unanswered.push(write);
    }
  }
}
