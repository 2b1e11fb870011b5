import {
  type Item,
  itemsOf,
  lastCorrected,
  latestAnnouncedFirst,
} from '@/domain/competition/schedule';
import type { Schemas } from '@/shared/api/types';

export type AnnouncedFinal = Item & { correctedAt: string | undefined };

export function announcedFinals(schedule: Schemas['Schedule']): AnnouncedFinal[] {
  return latestAnnouncedFirst(itemsOf(schedule)).map((item) => ({
    ...item,
    correctedAt: lastCorrected(schedule, item.event.id),
  }));
}
