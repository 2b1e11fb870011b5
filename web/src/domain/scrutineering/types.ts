import type { Schemas } from '@/shared/api/types';

export type Sheet = Schemas['RoundSheet'];
export type Judge = Schemas['Judge'];

/** A round as the public schedule and the desk know it together. */
export type Round = Schemas['PublicRound'] & {
  event: Schemas['PublicEvent'];
  desk: Schemas['DeskRound'] | undefined;
};
