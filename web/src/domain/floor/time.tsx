import { useQuery } from '@tanstack/react-query';
import { createContext, use } from 'react';
import { timesQuery, useCompetition, useSettings } from '@/domain/competition/queries';
import { inZone } from '@/shared/time/clock';
import { isAllDanced, timeOf } from './agenda';

/** Where an official's screens get their times while the live schedule is hidden from the public. */
export const WholeTimes = createContext(timesQuery);

/** The server's agenda and estimates. Look a time up with `timeOf(times.data, id)`. */
export function useTimes() {
  const whole = use(WholeTimes);
  return useQuery(useSettings()?.hideLiveSchedule ? whole : timesQuery);
}

export const useAllDanced = () => isAllDanced(useTimes().data);

function clockIn(timeZone: string) {
  const writing = (options: Intl.DateTimeFormatOptions) => {
    const format = inZone('en-US', timeZone, options);
    return (instant: string | number) => format.format(new Date(instant));
  };
  const time = writing({ timeStyle: 'short' });
  const date = writing({ dateStyle: 'short' });
  const weekday = writing({ weekday: 'short' });
  return {
    /** '9:05 AM' */
    time,
    /** 'Saturday, February 13' */
    day: writing({ weekday: 'long', month: 'long', day: 'numeric' }),
    /** The time, after its weekday unless that is today: 'Sun 9:05 AM'. */
    when: (instant: string) => {
      const unbroken = time(instant).replace(/\s/g, '\u00a0');
      return date(instant) === date(Date.now()) ? unbroken : `${weekday(instant)} ${unbroken}`;
    },
  };
}

export type Clock = ReturnType<typeof clockIn>;

// Formats are slow to make, and a schedule shows hundreds of times.
const clocks = new Map<string, Clock>();

/** Writes instants as the clock at the venue shows them. */
export function useClock(): Clock {
  return clockFor(useCompetition().data?.timeZone ?? 'UTC');
}

function clockFor(timeZone: string): Clock {
  const clock = clocks.get(timeZone) ?? clockIn(timeZone);
  clocks.set(timeZone, clock);
  return clock;
}

export const useClockTime = (): ((instant: string) => string) => useClock().time;

/** A round's or interval's estimated start; nothing if it has none. */
export function ItemTime({ id, className }: { id: string; className?: string }) {
  const estimated = timeOf(useTimes().data, id)?.estimated;
  const { when } = useClock();
  const zoneKnown = useCompetition().data !== undefined;
  if (!estimated || !zoneKnown) return null;
  return (
    <time dateTime={estimated} className={className}>
      {when(estimated)}
    </time>
  );
}

/** Within this, a day is on time: nobody plans a ballroom to the minute. */
const ON_TIME_MINUTES = 3;

/** 'On time', '25 min ahead', '1 h 5 min behind'; nothing before dancing has begun. */
export function paceText(minutesAhead: number | null | undefined): string | undefined {
  if (minutesAhead == null) return undefined;
  const gap = Math.abs(minutesAhead);
  if (gap < ON_TIME_MINUTES) return 'On time';
  return `${duration(gap)} ${minutesAhead > 0 ? 'ahead' : 'behind'}`;
}

/** '45 min', '2 h', '1 h 5 min' */
export function duration(minutes: number): string {
  const whole = Math.round(minutes);
  const [hours, rest] = [Math.floor(whole / 60), whole % 60];
  return [hours > 0 && `${hours} h`, (rest > 0 || hours === 0) && `${rest} min`]
    .filter(Boolean)
    .join(' ');
}
