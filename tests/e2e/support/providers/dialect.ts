import { createHash } from 'node:crypto';
import type { IncomingHttpHeaders } from 'node:http';

export const CLIENT = { id: 'floorcraft-test', secret: 'not-a-real-secret' };

/** Someone with an account at a provider. Subjects are digits, as all four make them. */
export interface Visitor {
  subject: string;
  name: string;
  email?: string;
  unverified?: boolean;
  /** The address is of a Google Workspace. */
  hosted?: boolean;
}

/** What a visitor allowed, with the query of the request that asked. */
export interface Grant {
  visitor: Visitor;
  asked: URLSearchParams;
}

export interface Call {
  method: string;
  headers: IncomingHttpHeaders;
  query: URLSearchParams;
  form: URLSearchParams;
}

export interface Answer {
  status?: number;
  /** Sent as JSON, unless it is a form. */
  body: object;
}

/** How one provider speaks. Addresses are host and path, with any API version left out. */
export interface Dialect {
  authorize: string;
  /** Why it would show an error in place of its consent page. */
  objection(asked: URLSearchParams): string | undefined;
  /** What it adds to the callback when the visitor says no. */
  denial: Record<string, string>;
  cutsOpener?: boolean;
  token: string;
  /** `grant` is missing when the code is unknown or used. */
  exchange(call: Call, grant: Grant | undefined, accessToken: string): Answer;
  /** `grant` is missing when the token is unknown. */
  api: Record<string, (call: Call, grant: Grant | undefined, accessToken: string) => Answer>;
}

export const scopes = (asked: URLSearchParams, separator = / /) =>
  (asked.get('scope') ?? '').split(separator);

export const lacking = (asked: URLSearchParams, ...names: string[]) =>
  names.filter((name) => !asked.get(name)).join(', ') || undefined;

export const inParameters = (given: URLSearchParams) =>
  given.get('client_id') === CLIENT.id && given.get('client_secret') === CLIENT.secret;

export const inBasicHeader = ({ headers }: Call) =>
  headers.authorization === `Basic ${btoa(`${CLIENT.id}:${CLIENT.secret}`)}`;

export const sameRedirect = (given: URLSearchParams, { asked }: Grant) =>
  given.get('redirect_uri') === asked.get('redirect_uri');

/** RFC 7636: a verifier answers the challenge, and there is none without one. */
export function provesKey(given: URLSearchParams, { asked }: Grant): boolean {
  const [challenge, verifier] = [asked.get('code_challenge'), given.get('code_verifier')];
  if (!challenge || !verifier) return challenge === verifier;
  const hashed = createHash('sha256').update(verifier).digest('base64url');
  const answer = asked.get('code_challenge_method') === 'S256' ? hashed : verifier;
  return /^[\w.~-]{43,128}$/.test(verifier) && answer === challenge;
}
