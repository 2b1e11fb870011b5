import { Problem } from './problem';

/**
 * Fetches an answer to its last byte, unless it is a stream of events. Whatever the network can do
 * wrong happens here and becomes `Problem.unreachable`, so no other error is blamed on the connection.
 */
export async function fetchWhole(request: Request | string, init?: RequestInit): Promise<Response> {
  try {
    const response = await fetch(request, init);
    const isStream = response.headers.get('content-type')?.startsWith('text/event-stream');
    if (!isStream) await response.clone().arrayBuffer();
    return response;
  } catch {
    throw Problem.unreachable();
  }
}
