import { backOff } from '@/shared/api/backOff';
import type { CardReceipt, KeptCard } from '../types';
import { troubledCards } from './fate';
import type { JudgeStore } from './store';

export type Delivery =
  | { outcome: 'stored'; receipt: CardReceipt }
  /** Sending the same card again would get the same answer. */
  | { outcome: 'refused'; reason: string }
  /** The server failed on this card, but may take the next. */
  | { outcome: 'failed' }
  /** No card can get through at present. */
  | { outcome: 'unreachable' };

export function isWaiting(kept: KeptCard): boolean {
  return !kept.receipt && kept.refusal === undefined;
}

/**
 * Sends waiting cards, oldest first, until the server has answered for each. Tabs need no lock:
 * a card keeps its id, so one that is sent twice is stored once.
 */
export class CardQueue {
  private running = false;
  private sending = false;
  private wokenMeanwhile = false;
  private failures = 0;
  private timer: ReturnType<typeof setTimeout> | undefined;

  constructor(
    private readonly store: JudgeStore,
    private readonly deliver: (kept: KeptCard) => Promise<Delivery>,
    private readonly random: () => number = Math.random,
  ) {}

  start(): void {
    this.running = true;
    this.wake();
  }

  stop(): void {
    this.running = false;
    clearTimeout(this.timer);
  }

  /** Tries at once: there is a new card, or reason to think that the network is back. */
  wake = (): void => {
    this.failures = 0;
    if (this.sending) this.wokenMeanwhile = true;
    else void this.run();
  };

  retry(cardId: string): void {
    this.store.updateCard(cardId, { refusal: undefined, seen: false });
    this.wake();
  }

  /** For a phone that is locked out, and hears nothing: sent again, a held card is answered as it now stands. */
  async askAfterHeld(): Promise<void> {
    for (const kept of troubledCards(this.store.getState().cards)) {
      if (kept.receipt?.standing !== 'held') continue;
      const delivery = await this.deliver(kept).catch(() => undefined);
      if (delivery?.outcome !== 'stored') return;
      this.store.updateCard(kept.card.id, { receipt: delivery.receipt });
    }
  }

  private async run(): Promise<void> {
    clearTimeout(this.timer);
    if (!this.running) return;
    this.sending = true;
    this.wokenMeanwhile = false;
    await this.sendWaiting();
    this.sending = false;
    if (this.running && this.waiting().length > 0) {
      const rest = this.wokenMeanwhile ? 0 : backOff(this.failures++, this.random);
      this.timer = setTimeout(() => void this.run(), rest);
    }
  }

  private async sendWaiting(): Promise<void> {
    for (const kept of this.waiting()) {
      const { card } = kept;
      const delivery = await this.deliver(kept).catch((): Delivery => ({ outcome: 'unreachable' }));
      if (delivery.outcome === 'unreachable') return;
      if (delivery.outcome === 'stored') {
        this.store.updateCard(card.id, { receipt: delivery.receipt, refusal: undefined });
      } else if (delivery.outcome === 'refused') {
        this.store.updateCard(card.id, { refusal: delivery.reason });
      }
    }
  }

  private waiting(): KeptCard[] {
    return this.store.getState().cards.filter(isWaiting);
  }
}
