import { createContext, use } from 'react';
import { useClockTime } from '@/domain/floor/time';
import type { Schemas } from '@/shared/api/types';
import type { Plan } from './api';
import { dayOf, weekday } from './days';
import type { Row } from './rows';
import type { Editor } from './useEditor';

/** What every part of the editor works on. */
export interface Board {
  competition: Schemas['Competition'];
  schedule: Schemas['Schedule'];
  plan: Plan;
  rows: Row[];
  days: string[];
  editor: Editor;
}

export const BoardContext = createContext<Board | null>(null);

export function useBoard(): Board {
  const board = use(BoardContext);
  if (!board) throw new Error('This belongs inside the schedule editor');
  return board;
}

/** A time of day, with its weekday unless the whole schedule is on that day. */
export function useWhen(): (instant: string) => string {
  const { days, competition } = useBoard();
  const clock = useClockTime();
  return (instant) => {
    const day = dayOf(instant, competition.timeZone);
    return days.every((other) => other === day)
      ? clock(instant)
      : `${weekday(day)} ${clock(instant)}`;
  };
}
