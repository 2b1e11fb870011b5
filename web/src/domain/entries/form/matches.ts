import type { Schemas } from '@/shared/api/types';

export type Match = Schemas['PossibleMatch'];

/** An answer to “is this one of them?” is a person's id, or this. */
export const SOMEONE_ELSE = 'someoneElse';

export const UNANSWERED = 'Say whether this is the same dancer.';

/** What to send for an answer, or undefined if the question is still open. */
export function answerTo(
  matches: Match[],
  answer: string | undefined,
): { sameAs?: string; someoneElse?: boolean } | undefined {
  if (matches.length === 0) return {};
  if (answer === SOMEONE_ELSE) return { someoneElse: true };
  return matches.some(({ personId }) => personId === answer) ? { sameAs: answer } : undefined;
}

/** Enough to tell namesakes apart: 'Alder College · dancing with Ada Byrne' */
export function describeMatch({ school, partners }: Match): string {
  const dancing = `dancing with ${new Intl.ListFormat('en').format(partners)}`;
  return `${school ?? 'No school'} · ${partners.length > 0 ? dancing : 'no partner'}`;
}
