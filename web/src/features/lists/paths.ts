import type { Event } from '@/domain/competition/schedule';

export const entriesPath = ({ key }: Event) => `/entries?event=${encodeURIComponent(key)}`;
