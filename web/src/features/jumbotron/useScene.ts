import { useQueryClient } from '@tanstack/react-query';
import { useEffect, useState } from 'react';
import { useCompetition, useCouples, useSchedule } from '@/domain/competition/queries';
import { useTimes } from '@/domain/floor/time';
import { useScreens } from './api';

const RETRY_MS = 15_000;

/** The cache is emptied when the server is restored from a backup; the picture must not be. */
function useLast<T>(value: T | undefined): T | undefined {
  const [last, setLast] = useState(value);
  if (value !== undefined && value !== last) setLast(value);
  return value ?? last;
}

/** Nobody is there to press "Try again", so even what looks like a final refusal is retried. */
function useRetries(): void {
  const client = useQueryClient();
  useEffect(() => {
    const retry = () =>
      void client.refetchQueries(
        { type: 'active', predicate: ({ state }) => state.status === 'error' },
        { cancelRefetch: false },
      );
    const timer = setInterval(retry, RETRY_MS);
    return () => clearInterval(timer);
  }, [client]);
}

/** The last that was heard of the screen with this key (or else the first), and of the day. */
export function useScene(key: string | null) {
  useRetries();
  // Kept at hand, so that the names are there when the first place is announced.
  useCouples();
  const screens = useLast(useScreens().data)?.screens;
  const competition = useLast(useCompetition().data);
  const schedule = useLast(useSchedule().data);
  const times = useLast(useTimes().data);
  const screen = screens?.find((candidate) => candidate.key === key) ?? screens?.[0];
  return {
    screen,
    scene: screen &&
      competition &&
      schedule &&
      times && { show: screen.show, competition, schedule, times },
  };
}
