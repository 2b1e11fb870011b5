import { type ComponentType, useEffect, useRef, useState } from 'react';
import { Button } from '@/shared/ui/Button';
import { Section } from '@/shared/ui/Page';
import styles from './listings.module.css';
import type { Listing } from './listingGroups';

interface Props {
  title: string;
  listings: Listing[];
  Item: ComponentType<Listing>;
  className?: string;
  /** How many show before "more". */
  first: number;
}

const MORE = 60;

export function ListingGroup({ title, listings, Item, className, first }: Props) {
  const [shown, setShown] = useState(first);
  const list = useRef<HTMLUListElement>(null);

  // The keyboard carries on from the first of those just added.
  useEffect(() => {
    if (shown > first) list.current?.children[shown - MORE]?.querySelector('a')?.focus();
  }, [shown, first]);

  if (listings.length === 0) return null;
  const left = listings.length - shown;
  return (
    <Section title={title} aside={listings.length.toLocaleString('en-US')}>
      <ul ref={list} className={className}>
        {listings.slice(0, shown).map((listing) => (
          <li key={listing.slug}>
            <Item {...listing} />
          </li>
        ))}
      </ul>
      {left > 0 && (
        <Button className={styles.more} onClick={() => setShown(shown + MORE)}>
          Show {Math.min(left, MORE)} more
        </Button>
      )}
    </Section>
  );
}
