import type { Event } from '@/shared/competition/schedule';

export const entriesPath = ({ key }: Event) => `/entries?event=${encodeURIComponent(key)}`;
