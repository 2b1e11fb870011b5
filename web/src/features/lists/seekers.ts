import type { Partnership } from '@/domain/competition/couples';
import type { Schemas } from '@/shared/api/types';

/** A dancer who has entered with TBA, and the role that they dance themselves. */
export interface Seeker {
  dancer: Schemas['Dancer'];
  role: Schemas['DanceRole'];
}

/** A walk-on known only by number has no partner on record either, but is not looking for one. */
export function seekerOf({ lead, follow }: Partnership): Seeker | undefined {
  const dancer = lead ?? follow;
  if ((lead && follow) || !dancer?.name.trim()) return undefined;
  return { dancer, role: lead ? 'lead' : 'follow' };
}

export function waitingRequests(files: Schemas['DancerFile'][], direction: 'sent' | 'received') {
  return files
    .flatMap(({ requests }) => requests)
    .filter((request) => request.state === 'waiting' && request.direction === direction);
}
