import { useSyncExternalStore } from 'react';
import type { Schemas } from '@/shared/api/types';
import { Records } from '@/shared/device/records';
import { Watchers } from '@/shared/device/watchers';

export type Draft = Omit<Schemas['Correction'], 'reason'>;
type Drafts = Partial<Record<string, Draft>>;

const NONE: Drafts = {};
const records = new Records(() => sessionStorage, 'floorcraft.scrutineer.v1.');
const watchers = new Watchers();
const read = () => records.get<Drafts>('corrections') ?? NONE;

/** This tab's unconfirmed corrections, by round. They outlast a reload. */
export const useDrafts = () => useSyncExternalStore(watchers.add, read);

export function keepDraft(roundId: string, draft: Draft | undefined): void {
  records.set('corrections', { ...read(), [roundId]: draft });
  watchers.notify();
}

export const scratches = (entryIds: string[], scratched: boolean): Draft['amendments'] =>
  entryIds.map((entryId) => ({ kind: 'scratch', entryId, scratched }));

export const walkOnsOf = ({ amendments }: Draft) =>
  amendments.filter((amendment) => amendment.kind === 'walkOn');
