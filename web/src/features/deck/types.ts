import type { TapAction } from '@/domain/deck/roster';
import type { Schemas } from '@/shared/api/types';

export interface Tap {
  id: string;
  /** Taps leave in this order. */
  sequence: number;
  roundId: string;
  action: TapAction;
  /** "Scratch 104 in Bronze Waltz, Final": its round may be gone by the time this is read. */
  label: string;
  /** Why the server will never take it. */
  refusal?: string;
}

/** A couple as the deck captain sees it: the server's word, with this device's taps on top. */
export interface DeckCouple extends Omit<Schemas['SheetCouple'], 'entryId'> {
  /** Null while a walk-on that was given no id waits for the server to enter it. */
  entryId: string | null;
  present: boolean;
  /** A tap on it has not reached the server. */
  waiting: boolean;
}
