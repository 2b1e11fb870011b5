import { zoneName } from '@/shared/time/clock';

/** 'America/New_York' is 'New York'. */
export function cityOf(timeZone: string): string {
  return timeZone.slice(timeZone.lastIndexOf('/') + 1).replaceAll('_', ' ');
}

/** 'Eastern Time (New York)'. */
export function zoneAndCity(timeZone: string): string {
  return timeZone.includes('/') ? `${zoneName(timeZone)} (${cityOf(timeZone)})` : timeZone;
}

/** The browser's zones by region, with `current` among them even if it lists another spelling. */
export function zonesByRegion(current: string): [string, string[]][] {
  const regions = new Map<string, string[]>();
  const zones = [...new Set([...Intl.supportedValuesOf('timeZone'), 'UTC', current])];
  for (const zone of zones.sort((a, b) => cityOf(a).localeCompare(cityOf(b)))) {
    const region = zone.includes('/') ? zone.slice(0, zone.indexOf('/')) : 'Other';
    regions.set(region, [...(regions.get(region) ?? []), zone]);
  }
  return [...regions].sort(([a], [b]) => a.localeCompare(b));
}
