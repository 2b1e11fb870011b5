import { useQuery } from '@tanstack/react-query';
import { useEffect, useMemo } from 'react';
import { hasFailed, lettersQuery, MOST_LETTERS } from '@/domain/mail/letters';
import { refetch } from '@/shared/api/queries';

/** The invoices' letters that the mail server has not taken, by payer. */
export function useUnsentLetters() {
  const query = lettersQuery({ kind: 'invoice', unsent: true, limit: MOST_LETTERS });
  const letters = useQuery(query).data?.letters;
  // An invoice whose letter fails no longer counts as mailed.
  const failures = letters?.filter(hasFailed).length;
  useEffect(() => {
    if (failures) void refetch('/api/v1/invoices');
  }, [failures]);
  // Reversed, so that of a payer's letters the first in the list is kept.
  return useMemo(
    () => new Map([...(letters ?? [])].reverse().map((letter) => [letter.about, letter])),
    [letters],
  );
}
