import type { Schemas } from './types';

type FieldErrors = Schemas['Problem']['errors'];

/** A failed request. `message` is a sentence fit to show; `status` is 0 when nothing answered. */
export class Problem extends Error {
  override readonly name = 'Problem';
  /** A line for each result that a correction would change, or each pair that a merge asks about. */
  affected: string[] = [];
  /** The request was a step of signing in, so there is no doubt about what it saved. */
  signingIn = false;

  constructor(
    readonly status: number,
    readonly code: string,
    message: string,
    readonly errors: FieldErrors = [],
  ) {
    super(message);
  }

  static unreachable(): Problem {
    return new Problem(0, 'unreachable', 'The server can’t be reached. Check your connection.');
  }

  /** The body need not be ours: a proxy or a captive portal may have answered. */
  static fromAnswer(status: number, body: unknown): Problem {
    const { code, detail, errors, affected = [] } = (body ?? {}) as Partial<Schemas['Problem']>;
    return code && detail
      ? Object.assign(new Problem(status, code, detail, errors), { affected })
      : new Problem(
          status,
          'unexpected_answer',
          `The server gave an unexpected answer (${status}).`,
        );
  }

  /** Whether the same request may well succeed later. */
  get transient(): boolean {
    return [0, 408, 429].includes(this.status) || this.status >= 500;
  }
}

export function messageOf(error: unknown): string {
  return error instanceof Problem ? error.message : 'Something went wrong. Please try again.';
}

/** Whether our own server refused the request, as opposed to a network or temporary failure. */
export function isRefusal(error: unknown): error is Problem {
  return error instanceof Problem && !error.transient && error.code !== 'unexpected_answer';
}

/** No word came from our own server, so a write may have been made all the same. */
export function isUnanswered(error: unknown): boolean {
  return (
    error instanceof Problem &&
    error.transient &&
    ['unreachable', 'unexpected_answer'].includes(error.code)
  );
}

/** Someone else has saved since the screen read what it tried to change. */
export function isStale(error: unknown): boolean {
  return (
    error instanceof Problem && ['stale', 'page_changed', 'schedule_changed'].includes(error.code)
  );
}

/** Why a write failed, claiming no more than is known. */
export function failureOf(error: unknown): string {
  const isInDoubt = error instanceof Problem && isUnanswered(error) && !error.signingIn;
  const doubt = isInDoubt ? ' This may not have been saved. It is safe to try again.' : '';
  return messageOf(error) + doubt;
}
