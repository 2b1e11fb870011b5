import { MemoryDisk } from '@/shared/device/testing';
import { JudgeStore } from './store';
import type { CardReceipt, Couple, JudgeFloor, JudgeRound, PhoneCard } from '../types';

export function openStore(disk = new MemoryDisk(), judgeId = 'judge'): JudgeStore {
  return new JudgeStore(() => disk, judgeId);
}

/** Couples `e1`, `e2`… numbered 101, 102… */
export function couples(count: number, perHeat = count): Couple[] {
  return Array.from({ length: count }, (_, index) => ({
    entryId: `e${index + 1}`,
    number: 101 + index,
    heat: Math.floor(index / perHeat) + 1,
  }));
}

export function round(change: Partial<JudgeRound> = {}): JudgeRound {
  return {
    id: 'semi',
    eventName: 'Bronze Standard',
    name: 'Semi-Final',
    state: 'running',
    scheduleIndex: 0,
    isFinal: false,
    recallSize: 2,
    fieldVersion: 1,
    panel: ['judge'],
    trainees: [],
    dropped: [],
    slots: [{ danceId: 'waltz', name: 'Waltz', withdrawn: [], disqualified: [] }],
    couples: couples(4),
    startedAt: null,
    ...change,
  };
}

export function floor(rounds: JudgeRound[], cards: CardReceipt[] = []): JudgeFloor {
  return {
    revision: 1,
    epoch: 'first',
    judge: { id: 'judge', letter: 'A', name: 'Judge A' },
    rounds,
    cards,
  };
}

export function enqueue(store: JudgeStore, marks: string[], roundId = 'semi'): PhoneCard {
  store.enqueue({
    title: 'Bronze Standard, Semi-Final, Waltz',
    isFinal: false,
    numbers: [],
    card: { roundId, danceId: 'waltz', fieldVersion: 1, basedOn: 0, marks },
  });
  const kept = store.getState().cards.at(-1);
  if (!kept) throw new Error('The card was not queued');
  return kept.card;
}

export function receipt(
  card: Pick<PhoneCard, 'id' | 'marks'>,
  change: Partial<CardReceipt> = {},
): CardReceipt {
  return {
    id: card.id,
    marks: card.marks,
    roundId: 'semi',
    judgeId: 'judge',
    danceId: 'waltz',
    standing: 'counted',
    version: 1,
    fieldVersion: 1,
    heldBecause: null,
    source: 'phone',
    receivedAt: '2026-03-01T15:00:00Z',
    ...change,
  };
}
