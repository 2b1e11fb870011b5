import type { Schemas } from '@/shared/api/types';
import { fold, matcher } from '@/shared/text/search';

export type Listing = Schemas['DirectoryEntry'];

const dayOf = (listing: Listing) => listing.startDate ?? listing.endDate;

/** By date in the given direction, then by name; those without a date come last. */
function byDate(direction: 1 | -1) {
  return (a: Listing, b: Listing) => {
    const [first, second] = [dayOf(a), dayOf(b)];
    const order =
      first && second ? direction * first.localeCompare(second) : Number(!first) - Number(!second);
    return order || a.fullName.localeCompare(b.fullName);
  };
}

/** Sorts and folds the directory once, and gives a search over it. */
export function groupListings(listings: Listing[]) {
  const group = (when: Listing['when'], direction: 1 | -1) =>
    listings
      .filter((listing) => listing.when === when)
      .sort(byDate(direction))
      .map((listing) => {
        const { fullName, slug, location } = listing;
        const year = dayOf(listing)?.slice(0, 4);
        return { listing, text: fold([fullName, slug, location, year].join(' ')) };
      });
  const all = { live: group('live', 1), upcoming: group('upcoming', 1), past: group('past', -1) };

  return (query: string) => {
    const matches = matcher(query);
    const found = (when: Listing['when']) =>
      all[when].filter(({ text }) => matches(text)).map(({ listing }) => listing);
    return { live: found('live'), upcoming: found('upcoming'), past: found('past') };
  };
}
