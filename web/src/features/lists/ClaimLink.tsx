import { useQuery } from '@tanstack/react-query';
import { fullName } from '@/domain/entries/words';
import { siteQuery } from '@/domain/site/site';
import type { Schemas } from '@/shared/api/types';
import styles from './ClaimLink.module.css';

/** Leads to the dancer's record on the platform, which asks before it claims. */
export function ClaimLink({ competitor }: { competitor: Schemas['Competitor'] }) {
  const site = useQuery(siteQuery).data;
  // A venue's server is its own platform, and keeps no records.
  if (!site?.competition || new URL(site.platformUrl).origin === location.origin) return null;
  const query = new URLSearchParams({
    claim: `${site.competition}/${competitor.id}`,
    name: fullName(competitor),
  });
  return (
    <p className={styles.claim}>
      Keep your placings and points in one record.{' '}
      <a href={new URL(`/record?${query}`, site.platformUrl).href}>This is me</a>
    </p>
  );
}
