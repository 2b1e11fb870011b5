import { useFilters } from '@/shared/ui/useFilters';

const NAMES = ['what', 'event', 'round', 'judge', 'copies', 'from', 'to'] as const;

/** What to print, as the URL says it. */
export function useChoice() {
  const [choice, choose] = useFilters(NAMES, ['copies', 'from', 'to']);
  return { choice, choose };
}

export type Choosing = ReturnType<typeof useChoice>;
