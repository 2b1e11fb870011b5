import { Problem } from './problem';

/**
 * Fetches an answer to its last byte. Whatever the network can do wrong happens here and becomes
 * `Problem.unreachable`, so an error from anywhere else is not blamed on the connection.
 */
export async function fetchWhole(request: Request | string, init?: RequestInit): Promise<Response> {
  try {
    const response = await fetch(request, init);
    await response.clone().arrayBuffer();
    return response;
  } catch {
    throw Problem.unreachable();
  }
}
