import { api, unwrap } from '@/shared/api/client';
import { timeoutSignal } from '@/shared/api/timeout';
import { CardQueue } from '../device/queue';
import { JudgeStore } from '../device/store';
import type { JudgeFloor, PhoneCard } from '../types';
import { deliver } from './deliver';
import { JudgeLink } from './link';

/** A song lasts 90 seconds: a request that hangs must soon make way for another try. */
const TIMEOUT_MS = 8_000;

export interface Phone {
  judgeId: string;
  store: JudgeStore;
  link: JudgeLink;
  queue: CardQueue;
  beat: () => Promise<unknown>;
  /** Sends again whatever the server has lost, if this epoch is new. */
  recover: (epoch: string) => Promise<void>;
  /** The judge's rounds, as of this revision or later. */
  fetchFloor: (atLeast?: number) => Promise<JudgeFloor>;
}

const phones = new Map<string, Phone>();

/** One for each judge while the tab lives, as it may hold marks that the disk refused. */
export function phoneOf(judgeId: string): Phone {
  const phone = phones.get(judgeId) ?? connect(judgeId);
  phones.set(judgeId, phone);
  return phone;
}

function connect(judgeId: string): Phone {
  const options = () => ({
    params: { path: { judgeId } },
    signal: timeoutSignal(TIMEOUT_MS),
  });
  const store = new JudgeStore(() => localStorage, judgeId);
  /** Came with the session that the screen was waiting for, and is used once. */
  let firstFloor: JudgeFloor | undefined;
  const link: JudgeLink = new JudgeLink(store, async (key, deviceId, takeOver) => {
    // Otherwise the answer is kept small, as cards may be waiting for it.
    const withFloor = link.getStatus() !== 'usable' && !store.floor;
    const session = await unwrap(
      api.POST('/api/v1/judges/{judgeId}/session', {
        ...options(),
        body: { key, deviceId, takeOver, withFloor },
      }),
    );
    firstFloor = session.floor ?? undefined;
    return session;
  });
  const fetchFloor = (atLeast = 0) =>
    link.call(async () => {
      const floor = firstFloor;
      firstFloor = undefined;
      if (floor && floor.revision >= atLeast) return floor;
      return unwrap(api.GET('/api/v1/judges/{judgeId}/floor', { params: { path: { judgeId } } }));
    });
  const post = (body: PhoneCard) =>
    unwrap(api.POST('/api/v1/judges/{judgeId}/cards', { ...options(), body }));
  const handOver = (card: PhoneCard, key: string) =>
    unwrap(
      api.POST('/api/v1/judges/{judgeId}/held-cards', { ...options(), body: { ...card, key } }),
    );
  const queue = new CardQueue(store, (kept) => deliver(kept, { store, link, post, handOver }));
  const beat = () =>
    link.call(() => unwrap(api.POST('/api/v1/judges/{judgeId}/presence', options())));
  const findMissing = async (cardIds: string[]) => {
    const ask = () =>
      api.POST('/api/v1/judges/{judgeId}/missing-cards', { ...options(), body: { cardIds } });
    return (await link.call(() => unwrap(ask()))).cardIds;
  };
  const recover = async (epoch: string) => {
    if (store.checkedEpoch === epoch) return;
    const cardIds = store.acknowledged.map(({ card }) => card.id);
    store.requeue(cardIds.length > 0 ? await findMissing(cardIds) : [], epoch);
    queue.wake();
  };
  return { judgeId, store, link, queue, beat, recover, fetchFloor };
}
