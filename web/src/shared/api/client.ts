import createClient from 'openapi-fetch';
import { fetchWhole } from './fetchWhole';
import { sendOnce } from './idempotency';
import { Problem } from './problem';
import { refreshSession } from './refresh';
import type { paths } from './schema';
import { timeoutSignal } from './timeout';

/** On bad wifi a request can hang for minutes; failing lets it be tried again. */
const TIMEOUT_MS = 20_000;

/** Routes with credentials of their own. A 401 from them does not mean that the session has lapsed. */
const OWN_CREDENTIALS = /^\/api\/v1\/(session|judges\/|judge-code|invitation\/|account-link\/)/;

const SIGNING_IN = /\/api\/v1\/(session|judges\/[^/]+\/session|judge-code|account-links)(\/|$)/;

function failed(problem: Problem, url: string): Problem {
  return Object.assign(problem, { signingIn: SIGNING_IN.test(url) });
}

type Send = (request: Request) => Promise<Response>;

function sendBriefly(request: Request): Promise<Response> {
  const controller = new AbortController();
  const abort = () => controller.abort();
  if (request.signal.aborted) abort();
  request.signal.addEventListener('abort', abort);
  timeoutSignal(TIMEOUT_MS).addEventListener('abort', abort);
  return fetchWhole(request, { signal: controller.signal }).catch((problem: Problem) => {
    throw failed(problem, request.url);
  });
}

async function sendRenewing(request: Request, send: Send): Promise<Response> {
  const response = await send(request.clone());
  if (response.status !== 401) return response;
  return (await refreshSession()) ? send(request) : response;
}

export const clientOptions = {
  baseUrl: globalThis.location?.origin,
  fetch: (request: Request) =>
    OWN_CREDENTIALS.test(new URL(request.url).pathname)
      ? sendBriefly(request)
      : sendOnce(request, (keyed) => sendRenewing(keyed, sendBriefly)),
};

export const api = createClient<paths>(clientOptions);

/** A client with no timeout, for very large uploads and downloads. */
export const patientApi = createClient<paths>({
  baseUrl: globalThis.location?.origin,
  fetch: (request) => sendRenewing(request, fetchWhole),
});

/** The body of a successful call; a failed one is thrown as a `Problem`. */
export async function unwrap<T>(
  call: Promise<{ data?: T; error?: unknown; response: Response }>,
): Promise<T> {
  const { data, error, response } = await call.catch((thrown: unknown) => {
    // An answer that is not JSON is a captive portal's.
    throw thrown instanceof SyntaxError ? Problem.unreachable() : thrown;
  });
  if (!response.ok) throw failed(Problem.fromAnswer(response.status, error), response.url);
  return data as T;
}
