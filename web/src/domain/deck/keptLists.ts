import type { QueryKey } from '@tanstack/react-query';
import { queryClient } from '@/shared/api/queryClient';
import { type Disk, Records } from '@/shared/device/records';

export const DECK_PATH = '/admin/deckcaptain';

const LISTS = 'lists';
const SAVE_AFTER_MS = 3_000;

/** Another build may read other fields. This address has the build's hash in it. */
const BUILD = import.meta.url;

interface Lists {
  build: string;
  queries: [QueryKey, unknown][];
}

/** What a deck captain's tablet stores. When it is full, the lists make way for taps. */
export const deckRecords = (disk: () => Disk) => new Records(disk, 'floorcraft.deck.', [LISTS]);

const records = deckRecords(() => localStorage);

/** Keeps these queries' data on the device as it changes, until the function returned is called. */
export function keepLists(keys: QueryKey[]): () => void {
  let timer: ReturnType<typeof setTimeout> | undefined;
  let saved: unknown[] = [];
  function save() {
    clearTimeout(timer);
    timer = undefined;
    const data = keys.map((key) => queryClient.getQueryData(key));
    if (data.every((now, at) => now === saved[at])) return;
    saved = data;
    const queries = keys.flatMap((key, at) => (data[at] === undefined ? [] : [[key, data[at]]]));
    records.set(LISTS, { build: BUILD, queries });
  }

  const listening = new AbortController();
  const { signal } = listening;
  addEventListener('pagehide', save, { signal });
  document.addEventListener('visibilitychange', save, { signal });
  const saveSoon = () => (timer ??= setTimeout(save, SAVE_AFTER_MS));
  const unsubscribe = queryClient.getQueryCache().subscribe(saveSoon);
  saveSoon();
  return () => {
    unsubscribe();
    listening.abort();
    clearTimeout(timer);
  };
}

/** Starts the deck from what it last showed. Each list is still fetched as soon as it is used. */
export function restoreLists(): void {
  const lists = location.pathname === DECK_PATH ? records.get<Lists>(LISTS) : undefined;
  if (lists?.build !== BUILD) return;
  for (const [queryKey, data] of lists.queries) {
    queryClient.setQueryData(queryKey, data);
    void queryClient.invalidateQueries({ queryKey, exact: true, refetchType: 'none' });
  }
}

export const forgetLists = () => records.remove(LISTS);
