import type { Schemas } from '@/shared/api/types';
import { PlaceList } from './PlaceList';
import { useSchedule } from './queries';
import type { Round } from './schedule';
import { numbersWith } from './standing';

interface Props {
  final: Round;
  top?: number;
  /** The workings, once they are public. */
  summary?: Schemas['SummaryRow'][];
}

/** A final's placings, as far as they have been announced. */
export function Placings({ final, top, summary }: Props) {
  const schedule = useSchedule().data;
  const couples = final.placings
    .filter(({ rank }) => !top || rank <= top)
    .sort((a, b) => a.place - b.place)
    .map((placing) => ({
      ...placing,
      // A corrected place arrives before its workings, and must not wear the old place's sentence.
      reason: summary?.find(
        ({ number, place }) => number === placing.number && place === placing.place,
      )?.explanation,
    }));
  return (
    <PlaceList
      eventId={final.eventId}
      label="Placings"
      couples={couples}
      size={top ? 'brief' : 'full'}
      awaited={schedule && numbersWith(schedule, final, 'awaitingAwards').length}
    />
  );
}
