import type { Round } from '@/domain/scrutineering/types';

export interface Seats {
  judgeIds: string[];
  traineeIds: string[];
}

export function seatsOf({ desk }: Pick<Round, 'desk'>): Seats {
  return {
    judgeIds: desk?.panel.map(({ judgeId }) => judgeId) ?? [],
    traineeIds: desk?.trainees.map(({ judgeId }) => judgeId) ?? [],
  };
}
