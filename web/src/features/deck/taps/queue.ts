import { deckRecords } from '@/domain/deck/keptLists';
import { backOff } from '@/shared/api/backOff';
import { isRefusal, messageOf, Problem } from '@/shared/api/problem';
import type { Schemas } from '@/shared/api/types';
import { uuid } from '@/shared/api/uuid';
import type { Disk, Records } from '@/shared/device/records';
import { Watchers } from '@/shared/device/watchers';
import type { Tap } from '../types';

type Send = (tap: Tap) => Promise<Schemas['TapOutcome']>;

export interface TapState {
  /** Oldest first. */
  waiting: Tap[];
  refused: Tap[];
  /** Taken by the server at a revision, which the screen's snapshot may not have reached yet. */
  taken: (Tap & Schemas['TapOutcome'])[];
  /** Why the oldest tap did not get through at the last try. */
  trouble: string | undefined;
  storageFailing: boolean;
}

/**
 * Keeps taps on the device and sends them strictly in order, since a later one may undo an earlier.
 * Tabs need no lock: a tap keeps its id, so one that is sent twice is applied once.
 */
export class TapQueue {
  private readonly records: Records;
  private readonly watchers = new Watchers();
  private state: TapState;
  private sending = false;
  private failures = 0;
  private timer: ReturnType<typeof setTimeout> | undefined;

  constructor(
    disk: () => Disk,
    private readonly send: Send,
  ) {
    this.records = deckRecords(disk);
    this.state = { taken: [], trouble: undefined, ...this.onDevice() };
  }

  getState = (): TapState => this.state;

  subscribe = this.watchers.add;

  add(what: Pick<Tap, 'roundId' | 'action' | 'label'>): string {
    const tap = { ...what, id: uuid(), sequence: (this.kept().at(-1)?.sequence ?? 0) + 1 };
    this.records.set(`tap.${tap.id}`, tap);
    this.wake();
    return tap.id;
  }

  /** Gives up on a waiting tap, or acknowledges a refusal. */
  discard(id: string): void {
    this.records.remove(`tap.${id}`);
    this.wake();
  }

  /** Lets go of the taken taps that the lists and the roster at these revisions already show. */
  settle(lists: number, roster = lists): void {
    const shownAt = ({ action }: Tap) =>
      action.kind === 'walkOn' || action.kind === 'name' ? Math.min(lists, roster) : lists;
    const taken = this.state.taken.filter((tap) => tap.revision > shownAt(tap) || tap.notice);
    if (taken.length < this.state.taken.length) this.publish({ taken });
  }

  dismissNotice(id: string): void {
    const taken = this.state.taken.map((tap) => (tap.id === id ? { ...tap, notice: null } : tap));
    this.publish({ taken });
  }

  /** Tries at once: there is a new tap, or reason to think that the network is back. */
  wake = (): void => {
    this.failures = 0;
    this.publish();
    void this.run();
  };

  private async run(): Promise<void> {
    if (this.sending) return;
    clearTimeout(this.timer);
    this.sending = true;
    let tap = this.state.waiting[0];
    while (tap && (await this.deliver(tap))) tap = this.state.waiting[0];
    this.sending = false;
  }

  /** Whether the way is clear for the next tap. */
  private async deliver(tap: Tap): Promise<boolean> {
    try {
      const outcome = await this.send(tap);
      const taken = [...this.state.taken, { ...tap, ...outcome }];
      this.records.remove(`tap.${tap.id}`);
      this.publish({ taken, trouble: undefined });
    } catch (error) {
      const signedOut = error instanceof Problem && error.status === 401;
      if (signedOut || !isRefusal(error)) {
        this.publish({ trouble: messageOf(error) });
        // Signing in again opens the screen, which wakes the queue.
        if (!signedOut) this.timer = setTimeout(() => void this.run(), backOff(this.failures++));
        return false;
      }
      this.records.set(`tap.${tap.id}`, { ...tap, refusal: error.message });
      this.publish({ trouble: undefined });
    }
    this.failures = 0;
    return true;
  }

  private kept(): Tap[] {
    return this.records.list<Tap>('tap').sort((a, b) => a.sequence - b.sequence);
  }

  private onDevice() {
    const kept = this.kept();
    return {
      waiting: kept.filter(({ refusal }) => refusal === undefined),
      refused: kept.filter(({ refusal }) => refusal !== undefined),
      storageFailing: this.records.failing,
    };
  }

  private publish(change: Partial<TapState> = {}): void {
    this.state = { ...this.state, ...change, ...this.onDevice() };
    if (this.state.waiting.length === 0) this.state.trouble = undefined;
    this.watchers.notify();
  }
}
