import type { Schemas } from '@/shared/api/types';
import type { Write } from '@/shared/form/useWrite';

/** One judge's card for one dance, or for all of them when `danceId` is null. */
export interface CardSlot {
  judgeId: string;
  danceId: string | null;
}

export type Ruling = Schemas['Ruling'];
export type Amendment = Schemas['Amendment'];

/** The one write that a round's buttons share, so that only one of them acts at a time. */
export type Action = Write<() => Promise<unknown>>;

/** Where changes to a round go: straight to the server, or into a correction's draft. */
export interface Edits {
  rule: (ruling: Ruling, reason: string) => Promise<unknown>;
  undoRuling: (rulingId: string) => Promise<unknown>;
  review: (cardId: string, accept: boolean) => Promise<unknown>;
  scratch: (entryIds: string[], scratched: boolean) => Promise<unknown>;
  recall: (manual: Schemas['ManualRecall']) => Promise<unknown>;
  /** Without this, a typed card is sent to the server. */
  card?: (card: CardSlot & { id: string; marks: string[] }) => Promise<unknown>;
}
