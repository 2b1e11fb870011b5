import type { Schemas } from '@/shared/api/types';
import type { Outcome } from '@/shared/ui/useOutcome';

export type Event = Schemas['PublicEvent'];
export type Style = Schemas['Style'];
export type Catalogue = Schemas['Catalogue'];
export type AgeCategory = NonNullable<Event['ageCategory']>;

/** A place in the grid. */
export interface Cell {
  level: string;
  style: Style;
}

export interface DialogProps {
  onDone: (outcome: Outcome) => void;
  onClose: () => void;
}
