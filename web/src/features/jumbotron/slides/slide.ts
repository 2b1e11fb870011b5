import type { AgendaItem, RoundItem, RunningOrder } from '@/domain/floor/agenda';
import type { Schemas } from '@/shared/api/types';

/** What a screen may draw on: the day, as seen from one floor or from all of them. */
export interface Day extends RunningOrder {
  schedule: Schemas['Schedule'];
  rounds: RoundItem[];
  /** On any floor: awards are given to the whole hall. */
  everyRound: RoundItem[];
  allDanced: boolean;
}

/** A round's recalled numbers, or a run of them where one page cannot hold them all. */
export interface RecallPart {
  item: RoundItem;
  numbers: number[];
  part: number;
  parts: number;
}

/** One page of a screen. Its key lasts for as long as it is the same page to the hall. */
export type Slide = { key: string } & (
  | { kind: 'nowNext'; now: AgendaItem[]; next: AgendaItem[] }
  | { kind: 'recalls'; recalls: RecallPart[] }
  | { kind: 'heats'; item: RoundItem; heats: { heat: number; numbers: number[] }[] }
  | { kind: 'schedule'; items: AgendaItem[] }
  | { kind: 'awards'; item: RoundItem }
  | { kind: 'message'; text: string }
  | { kind: 'card'; note?: string }
  | { kind: 'qr' }
);

export type SlideOf<Kind extends Slide['kind']> = Extract<Slide, { kind: Kind }>;

/** The competition's name, for when there is nothing else to show. */
export const card = (note?: string): Slide => ({ kind: 'card', key: 'card', note });
