import type { Query, QueryClient, QueryKey } from '@tanstack/react-query';
import type { Schemas } from '@/shared/api/types';
import type { Audience } from './stream';

export interface Snapshot {
  revision: number;
}

export interface LiveDefinition<T extends Snapshot> {
  key: QueryKey;
  /** The streams that carry every change to this snapshot. */
  audiences: readonly Audience[];
  fetch(atLeast: number | undefined): Promise<T>;
  /** The same object when the change is of no concern; 'refetch' when it says too little. */
  reduce(snapshot: T, change: Schemas['Change']): T | 'refetch';
  /** Refetches wait up to this long, so that a whole ballroom does not ask at once. */
  jitterMs?: number;
}

type Definition = LiveDefinition<Snapshot>;

const UPDATES_KEPT = 500;

/** Keeps the query cache's snapshots in step with the stream, whichever arrives first. */
export class Snapshots {
  private audience: Audience | null = null;
  private epoch: Schemas['Hello']['epoch'] | null = null;
  /** `recent` holds every update after this revision; an older snapshot cannot be caught up. */
  private oldest = 0;
  private recent: Schemas['Update'][] = [];
  private readonly refetches = new Map<Query, ReturnType<typeof setTimeout>>();

  constructor(private readonly client: QueryClient) {}

  /** Another stream takes over; its hello will say which snapshots fell behind. */
  follow(audience: Audience | null): void {
    this.audience = audience;
    this.oldest = 0;
    this.recent = [];
  }

  hello({ epoch, lastChange, resumed }: Schemas['Hello']): void {
    const restored = this.epoch !== null && this.epoch !== epoch;
    this.epoch = epoch;
    if (restored || !resumed) {
      this.oldest = lastChange;
      this.recent = [];
    }
    if (restored) {
      void this.client.resetQueries({ predicate: (query) => definitionOf(query) !== undefined });
      return;
    }
    for (const [query, definition, snapshot] of this.followed()) {
      const behind = snapshot !== undefined && snapshot.revision < this.oldest;
      if (behind || query.state.status === 'error') this.refetchSoon(query, definition);
    }
  }

  update(update: Schemas['Update']): void {
    this.recent.push(update);
    if (this.recent.length > UPDATES_KEPT)
      this.oldest = this.recent.shift()?.revision ?? this.oldest;

    for (const [query, definition, snapshot] of this.followed()) {
      if (!snapshot) continue;
      const failed = query.state.status === 'error';
      const { next, stale } = apply(definition, snapshot, [update]);
      if (next !== snapshot) this.client.setQueryData(query.queryKey, next);
      if (stale || failed) this.refetchSoon(query, definition);
    }
  }

  /** Fetches a snapshot and brings it level with the stream. */
  async load<T extends Snapshot>(definition: LiveDefinition<T>): Promise<T> {
    for (;;) {
      const atLeast = this.recent.at(-1)?.revision ?? this.oldest;
      const answer = await definition.fetch(atLeast || undefined);
      const snapshot = { ...answer, revision: Math.max(answer.revision, atLeast) };
      if (snapshot.revision >= this.oldest) return this.catchUp(definition, snapshot);
    }
  }

  /** Stores a snapshot that came some other way, such as in the answer to a write. */
  put<T extends Snapshot>(definition: LiveDefinition<T>, snapshot: T): void {
    // If no screen has asked for it yet, it must still be known as live, or it would never age.
    const options = { queryKey: definition.key, meta: { live: definition } };
    this.client.getQueryCache().build(this.client, this.client.defaultQueryOptions(options));
    this.client.setQueryData(definition.key, this.catchUp(definition, snapshot));
  }

  private catchUp<T extends Snapshot>(definition: LiveDefinition<T>, snapshot: T): T {
    if (!this.carries(definition)) return snapshot;
    const { next, stale } = apply(definition, snapshot, this.recent);
    const query = this.client.getQueryCache().find({ queryKey: definition.key });
    if (query) {
      clearTimeout(this.refetches.get(query));
      this.refetches.delete(query);
      if (stale || snapshot.revision < this.oldest) this.refetchSoon(query, definition);
    }
    return next;
  }

  private refetchSoon(query: Query, definition: Definition): void {
    if (this.refetches.has(query)) return;
    const refetch = () => {
      this.refetches.delete(query);
      // A fetch in flight is judged against `recent` when it lands.
      if (query.state.fetchStatus !== 'idle') return;
      if (query.getObserversCount() === 0) this.client.getQueryCache().remove(query);
      else void this.client.refetchQueries({ queryKey: query.queryKey, exact: true });
    };
    this.refetches.set(query, setTimeout(refetch, Math.random() * (definition.jitterMs ?? 0)));
  }

  private carries(definition: Definition): boolean {
    return this.audience !== null && definition.audiences.includes(this.audience);
  }

  private *followed(): Generator<[Query, Definition, Snapshot | undefined]> {
    for (const query of this.client.getQueryCache().getAll()) {
      const definition = definitionOf(query);
      if (definition && this.carries(definition)) {
        yield [query, definition, query.state.data as Snapshot | undefined];
      }
    }
  }
}

function definitionOf(query: Query): Definition | undefined {
  return query.meta?.live as Definition | undefined;
}

function apply<T extends Snapshot>(
  definition: LiveDefinition<T>,
  snapshot: T,
  updates: Schemas['Update'][],
): { next: T; stale: boolean } {
  let next = snapshot;
  let stale = false;
  for (const { revision, changes } of updates) {
    if (revision <= next.revision) continue;
    const before = next;
    for (const change of changes) {
      const reduced = change.type === 'reload' ? 'refetch' : definition.reduce(next, change);
      if (reduced === 'refetch') stale = true;
      else next = reduced;
    }
    if (next !== before) next = { ...next, revision };
  }
  return { next, stale };
}
