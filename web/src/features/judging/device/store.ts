import { uuid } from '@/shared/api/uuid';
import { type Disk, Records } from '@/shared/device/records';
import { Watchers } from '@/shared/device/watchers';
import type {
  Draft,
  JudgeFloor,
  KeptCard,
  KeptRound,
  LockOut,
  PhoneCard,
  Position,
} from '../types';
import { isDropped, troubledCards } from './fate';

/** Phones hold records in this format: change it only by adding fields, or by migrating from it. */
const FORMAT = 'floorcraft.judging.v1';

/** In characters: a fifth of what Safari allows a site, and about the last 150 cards. */
const MOST_SENT = 500_000;

export interface DeviceState {
  drafts: Draft[];
  /** Oldest first. */
  cards: KeptCard[];
  rounds: KeptRound[];
  storageFailing: boolean;
}

export type NewCard = Omit<KeptCard, 'card'> & {
  card: Omit<PhoneCard, 'id' | 'deviceId' | 'sequence'>;
};

/** Everything that one judge keeps on this device. */
export class JudgeStore {
  private readonly own: Records;
  private readonly device: Records;
  private readonly watchers = new Watchers();
  private state: DeviceState;

  constructor(
    disk: () => Disk,
    judgeId: string,
    private readonly now: () => number = Date.now,
  ) {
    this.own = new Records(disk, `${FORMAT}.${judgeId}.`, ['floor', 'sent']);
    this.device = new Records(disk, `${FORMAT}.device.`);
    this.state = this.read();
  }

  getState = (): DeviceState => this.state;

  subscribe = this.watchers.add;

  /** Reads the disk again, which another tab may have changed. */
  refresh = (): void => {
    this.state = this.read();
    this.watchers.notify();
  };

  get deviceId(): string {
    const id = this.device.get<string>('id') ?? uuid();
    if (id !== this.device.get('id')) this.device.set('id', id);
    return id;
  }

  /** Newest first. Earlier keys stay, so that opening an old link cannot lock the judge out. */
  get linkKeys(): string[] {
    return this.own.get<string[]>('keys') ?? [];
  }

  preferLinkKey(key: string): void {
    this.own.set('keys', [...new Set([key, ...this.linkKeys])].slice(0, 3));
  }

  get sessionExpiresAt(): string | null {
    return this.own.get<string>('session') ?? null;
  }

  set sessionExpiresAt(time: string | null) {
    this.own.set('session', time);
  }

  /** The key that last opened a session here. */
  get admittedKey(): string | undefined {
    return this.own.get('admitted');
  }

  admit(key: string, sessionExpiresAt: string): void {
    this.preferLinkKey(key);
    this.own.set('admitted', key);
    this.lockOut = null;
    this.sessionExpiresAt = sessionExpiresAt;
  }

  get lockOut(): LockOut | null {
    return this.own.get<LockOut>('lockOut') ?? null;
  }

  /** Being locked out takes the session and the rounds from the phone, and leaves every mark. */
  set lockOut(why: LockOut | null) {
    this.own.set('lockOut', why);
    if (why) ['session', 'floor', 'position'].forEach((name) => this.own.remove(name));
  }

  get floor(): JudgeFloor | undefined {
    return this.own.get('floor');
  }

  keepFloor(floor: JudgeFloor): void {
    if (!this.lockOut) this.own.set('floor', floor);
  }

  get position(): Position | null {
    return this.own.get<Position>('position') ?? null;
  }

  keepPosition(position: Position | null): void {
    this.own.set('position', position);
  }

  keepRound(kept: KeptRound): void {
    this.own.set(`round.${kept.round.id}`, kept);
    this.refresh();
  }

  saveDraft(draft: Draft): void {
    this.own.set(draftName(draft.roundId, draft.danceId), draft);
    this.refresh();
  }

  dropDraft(roundId: string, danceId: string | null): void {
    this.own.remove(draftName(roundId, danceId));
    this.refresh();
  }

  /** Puts a card in the queue, in place of its draft. */
  enqueue({ card, ...description }: NewCard): void {
    // The clock keeps the sequence growing even if the stored count could not be written.
    const sequence = Math.max(this.now(), (this.device.get<number>('sequence') ?? 0) + 1);
    this.device.set('sequence', sequence);
    const id = uuid();
    const kept: KeptCard = {
      ...description,
      key: this.admittedKey,
      card: { ...card, id, sequence, deviceId: this.deviceId },
    };
    this.own.set(`card.${id}`, kept);
    this.dropDraft(card.roundId, card.danceId ?? null);
  }

  updateCard(id: string, change: Pick<KeptCard, 'receipt' | 'refusal' | 'seen'>): void {
    const kept = this.own.get<KeptCard>(`card.${id}`);
    if (kept) this.own.set(`card.${id}`, { ...kept, ...change });
    this.refresh();
  }

  /**
   * Takes in the server's word on rounds and held cards, and puts finished rounds away. A card is never
   * put away before the server has acknowledged it, nor before the judge has read that it does not count.
   */
  tidy(floor: JudgeFloor): void {
    const live = new Map(floor.rounds.map((round) => [round.id, round]));
    for (const kept of this.read().rounds) {
      const round = live.get(kept.round.id);
      if (round) this.own.set(`round.${round.id}`, { ...kept, round });
      for (const { danceId } of round ? [] : kept.round.slots) {
        const wasDropped = isDropped(kept.round, floor.judge.id, danceId);
        if (wasDropped) this.own.remove(draftName(kept.round.id, danceId));
      }
    }
    for (const { card, receipt } of this.read().cards) {
      const latest = floor.cards.find(({ id }) => id === card.id);
      if (latest && receipt?.standing === 'held') this.updateCard(card.id, { receipt: latest });
    }

    const { drafts, cards, rounds } = this.read();
    const inUse = new Set([...live.keys(), ...drafts.map(({ roundId }) => roundId)]);
    const waiting = new Set(cards.filter((kept) => !kept.receipt).map(({ card }) => card.roundId));
    const troubled = troubledCards(cards);
    const isNeeded = ({ card }: KeptCard) => inUse.has(card.roundId) || waiting.has(card.roundId);
    const finished = cards.filter((kept) => !troubled.includes(kept) && !isNeeded(kept));
    this.keepSent(finished);
    for (const { card } of finished) this.own.remove(`card.${card.id}`);
    for (const { round } of rounds) {
      if (!inUse.has(round.id)) this.own.remove(`round.${round.id}`);
    }
    this.refresh();
  }

  /** The server's epoch when it was last known to have every card that it acknowledged. */
  get checkedEpoch(): string | undefined {
    return this.own.get('epoch');
  }

  get acknowledged(): KeptCard[] {
    return [...this.sent, ...this.read().cards.filter(({ receipt }) => receipt)];
  }

  /** Puts back in the queue the cards that the server has lost in going back to a backup. */
  requeue(missing: string[], epoch: string): void {
    const isMissing = ({ card }: KeptCard) => missing.includes(card.id);
    for (const kept of this.acknowledged.filter(isMissing)) {
      this.own.set(`card.${kept.card.id}`, { ...kept, receipt: undefined, seen: false });
    }
    this.own.set('epoch', epoch);
    this.refresh();
  }

  /** The cards of finished rounds, oldest first. */
  private get sent(): KeptCard[] {
    return this.own.get<KeptCard[]>('sent') ?? [];
  }

  private keepSent(finished: KeptCard[]): void {
    if (finished.length === 0) return;
    const isOther = ({ card }: KeptCard) => finished.every((kept) => kept.card.id !== card.id);
    const added = finished.map((kept) => ({ ...kept, receipt: undefined }));
    const sent = [...this.sent.filter(isOther), ...added];
    let size = JSON.stringify(sent).length;
    while (size > MOST_SENT) size -= JSON.stringify(sent.shift()).length;
    this.own.set('sent', sent);
  }

  private read(): DeviceState {
    return {
      drafts: this.own.list<Draft>('draft'),
      cards: this.own.list<KeptCard>('card').sort((a, b) => a.card.sequence - b.card.sequence),
      rounds: this.own.list<KeptRound>('round'),
      storageFailing: this.own.failing,
    };
  }
}

function draftName(roundId: string, danceId: string | null): string {
  return `draft.${roundId}.${danceId ?? 'all'}`;
}
