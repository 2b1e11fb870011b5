import { useEffect, useMemo, useState } from 'react';
import { queries } from '@/shared/api/queries';
import type { Schemas } from '@/shared/api/types';
import { fold, matcher } from '@/shared/text/search';

export type Entry = Schemas['AuditPage']['entries'][number];

const AT_A_TIME = 100;

/**
 * The newest entries that match, a hundred at a time. The log holds ids and is put into words only
 * as it is read, so a search reads back through it until it has enough.
 */
export function useAuditLog(query: string) {
  const log = queries.useInfiniteQuery(
    'get',
    '/api/v1/audit',
    {},
    {
      pageParamName: 'before',
      initialPageParam: null,
      getNextPageParam: (page) => page.next,
      // Coming back starts from the newest page, rather than reading every page again.
      gcTime: 0,
      refetchOnWindowFocus: ({ state }) => state.data?.pages.length === 1,
    },
  );
  const [asked, setAsked] = useState({ query, count: AT_A_TIME });
  const wanted = asked.query === query ? asked.count : AT_A_TIME;
  const { data, fetchNextPage, hasNextPage, isError, isFetching } = log;
  const found = useMemo(() => {
    const matches = matcher(query);
    return data?.pages.flatMap(({ entries }) =>
      entries.filter(({ actor, sentence }) => matches(fold(`${actor} ${sentence}`))),
    );
  }, [data, query]);
  const count = found?.length ?? 0;

  const short = count < wanted && hasNextPage && !isError;
  useEffect(() => {
    if (short && !isFetching) void fetchNextPage();
  }, [short, isFetching, data, fetchNextPage]);

  function showEarlier() {
    if (count < wanted) void fetchNextPage({ cancelRefetch: false });
    else setAsked({ query, count: wanted + AT_A_TIME });
  }
  return {
    log,
    entries: found?.slice(0, wanted),
    searching: short && query !== '',
    showEarlier: hasNextPage || count > wanted ? showEarlier : undefined,
  };
}
